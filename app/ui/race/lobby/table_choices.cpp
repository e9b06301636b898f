#include "app/ui/race/lobby/table_choices.h"

#include "app/session/race_session.h"
#include "app/text/words.h"
#include "app/ui/widgets/choice_row.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/generate/generator.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace ninegrid {

TableChoices::TableChoices(RaceSession& session, SettingsStore& settings, Notice& notice)
    : m_session(session),
      m_settings(settings),
      m_notice(notice),
      //: A switch: the table chooses everyone's head start so that all finish together.
      m_evenedOut(new QCheckBox(tr("Even it out")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    addKinds();

    QStringList variants;
    for (const Variant variant : allVariants)
        variants << Words::variant(variant);
    m_variants = addRow(tr("Variant"), variants,
                        [this](int index) { m_session.table()->setVariant(allVariants[index]); });
    QStringList levels;
    for (const Level level : servedLevels)
        levels << Words::level(level);
    m_levels =
        addRow(tr("Level"), levels, [this](int index) { m_session.table()->setLevel(servedLevels[index]); });
    //: A cup is three or five races whose points add up. Each button has room for about 14 letters.
    m_lengths = addRow(tr("Races"), {tr("Single races"), tr("Cup of 3"), tr("Cup of 5")},
                       [this](int index) { chooseLength(Cup::lengths[index]); });

    m_evenedOut->setToolTip(
        tr("Sets the head starts so that all should finish together, and adjusts them after each race"));
    column->addWidget(m_evenedOut);
    connect(m_evenedOut, &QCheckBox::toggled, this, [this](bool on) {
        m_session.table()->setEvenedOut(on);
        follow();
    });
    connect(&session, &RaceSession::changed, this, &TableChoices::refresh);
    refresh();
}

void TableChoices::addKinds()
{
    //: The two kinds of table. A Friendly one has head starts and no rating.
    const QStringList kinds{tr("Standard"), tr("Friendly")};
    m_kinds = addRow(tr("Kind of table"), kinds, [this](int index) {
        Settings now = m_settings.current();
        m_session.table()->setFriendly(index == 1);
        m_session.table()->setEvenedOut(storedIn(now).evenedOut);
    });
    auto* lines = new QHBoxLayout;
    lines->setContentsMargins(0, 0, 0, 4);
    lines->setSpacing(12);
    for (const QString& line : {tr("The same grid for all. Rated."), tr("Head starts, help and variants.")}) {
        QLabel* label = makeLabel(line, TextStyle::Quiet);
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        lines->addWidget(label, 1);
    }
    static_cast<QVBoxLayout*>(layout())->addLayout(lines);
}

ChoiceRow* TableChoices::addRow(const QString& name, const QStringList& labels,
                                std::function<void(int)> choose)
{
    auto* row = new ChoiceRow(name, labels);
    layout()->addWidget(row);
    connect(row, &ChoiceRow::chosen, this, [this, choose = std::move(choose)](int index) {
        choose(index);
        follow();
    });
    return row;
}

TableChoice& TableChoices::storedIn(Settings& settings) const
{
    return m_session.lan() ? settings.lastTable : settings.lastBotTable;
}

void TableChoices::chooseLength(int races)
{
    const auto choose = [this, races] {
        m_session.table()->setCupRaces(races);
        follow();
    };
    if (const Cup& cup = m_session.table()->state().cup; cup.isUnderWay() && races <= cup.run)
        m_notice.tell(Notice::Tone::Problem,
                      tr("That ends this cup without a champion, and clears its points."),
                      {tr("End the cup"), choose});
    else
        choose();
    refresh();
}

void TableChoices::follow()
{
    m_session.keepBotsInTime();
    const TableState& table = m_session.table()->state();
    m_settings.edit([&](Settings& settings) {
        TableChoice& stored = storedIn(settings);
        stored = {.level = table.level,
                  .friendly = table.rules.friendly,
                  .variant = table.variant,
                  .evenedOut = table.rules.friendly ? table.evenedOut : stored.evenedOut,
                  .cupRaces = table.cup.races};
    });
}

void TableChoices::refresh()
{
    const TableState& table = m_session.table()->state();
    const QSignalBlocker quiet(m_evenedOut);
    m_kinds->setCurrent(table.rules.friendly ? 1 : 0);
    m_evenedOut->setChecked(table.evenedOut);
    m_evenedOut->setVisible(table.rules.friendly);
    m_variants->setCurrent(static_cast<int>(table.variant));
    m_variants->setVisible(table.rules.friendly);
    for (const Level level : servedLevels)
        m_levels->setOffered(static_cast<int>(level), level == nearestLevel(table.variant, level));
    m_levels->setCurrent(static_cast<int>(table.level));
    m_levels->setVisible(levelsOf(table.variant).size() > 1);
    m_lengths->setCurrent(
        static_cast<int>(std::ranges::find(Cup::lengths, table.cup.races) - Cup::lengths.begin()));
}

} // namespace ninegrid
