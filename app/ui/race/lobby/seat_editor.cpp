#include "app/ui/race/lobby/seat_editor.h"

#include "app/session/race_session.h"
#include "app/storage/settings.h"
#include "app/text/race_words.h"
#include "app/ui/widgets/labels.h"
#include "net/codec/names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace ninegrid {

SeatEditor::SeatEditor(RaceSession& session, SettingsStore& settings)
    : m_session(session),
      m_settings(settings),
      m_naming(new QWidget),
      m_name(new QLineEdit),
      m_help(new QWidget),
      m_headStartLabel(makeLabel()),
      m_headStart(new QSlider(Qt::Horizontal)),
      m_helpingHand(new QCheckBox(tr("Helping hand")))
{
    QLabel* nameLabel = makeLabel(tr("Your name"));
    nameLabel->setWordWrap(false);
    m_name->setAccessibleName(nameLabel->text());
    m_name->setMaxLength(longestName);
    auto* naming = new QHBoxLayout(m_naming);
    naming->setContentsMargins({});
    naming->setSpacing(12);
    naming->addWidget(nameLabel);
    naming->addWidget(m_name, 1);

    // Every change clears Ready, so a drag counts once, where it ends.
    m_headStart->setTracking(false);
    m_headStart->setPageStep(5);
    const QString handLine = tr("Wrong digits are marked at once, and Hint shows where to look.");
    m_helpingHand->setAccessibleDescription(handLine);
    auto* help = new QVBoxLayout(m_help);
    help->setContentsMargins({});
    help->setSpacing(0);
    help->addWidget(m_headStartLabel);
    help->addWidget(m_headStart);
    help->addWidget(m_helpingHand);
    help->addWidget(makeLabel(handLine, TextStyle::Quiet));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(34, 0, 10, 10);
    column->addWidget(m_naming);
    column->addWidget(m_help);

    connect(m_name, &QLineEdit::editingFinished, this, &SeatEditor::rename);
    connect(m_headStart, &QSlider::sliderMoved, this, &SeatEditor::showHeadStart);
    connect(m_headStart, &QSlider::valueChanged, this, [this](int squares) {
        if (Table* table = m_session.table())
            table->setHeadStart(m_seat, squares);
        else
            m_session.player().setHeadStart(squares);
    });
    connect(m_helpingHand, &QCheckBox::toggled, this, [this](bool on) {
        if (Table* table = m_session.table())
            table->setHelpingHand(m_seat, on);
        else
            m_session.player().setHelpingHand(on);
    });
}

bool SeatEditor::mayEdit(const RaceSession& session, SeatId seat)
{
    const SeatView& view = session.view();
    return !session.isClosed() && view.table.find(seat) &&
           (seat == view.self || (session.table() && view.table.rules.friendly));
}

void SeatEditor::present(const SeatState& seat)
{
    const SeatView& view = m_session.view();
    m_seat = seat.id;
    m_naming->setVisible(seat.id == view.self);
    if (!m_name->isModified() && m_name->text() != RaceWords::name(view.me().profile))
        m_name->setText(RaceWords::name(view.me().profile));
    m_help->setVisible(view.table.rules.friendly);

    const QSignalBlocker quietSlider(m_headStart);
    const QSignalBlocker quietBox(m_helpingHand);
    m_headStart->setMaximum(view.table.mostHeadStart());
    //: %1 is a player's name.
    m_headStart->setAccessibleName(tr("Head start of %1").arg(RaceWords::name(seat.profile)));
    if (!m_headStart->isSliderDown()) {
        m_headStart->setValue(seat.headStart);
        showHeadStart(seat.headStart);
    }
    m_helpingHand->setChecked(seat.helpingHand);
}

void SeatEditor::rename()
{
    const QString name = cleanText(m_name->text(), longestName);
    const bool typed = m_name->isModified();
    m_name->setModified(false);
    if (!typed || name.isEmpty())
        return;
    m_settings.edit([&](Settings& settings) { settings.playerName = name; });
    m_session.player().rename(name);
}

void SeatEditor::showHeadStart(int squares)
{
    m_headStartLabel->setText(squares == 0 ? tr("Head start: none")
                                           : tr("Head start: %n more digit(s) given", nullptr, squares));
}

} // namespace ninegrid
