#include "app/ui/widgets/notice.h"

#include "app/render/theme.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninegrid {

Notice::Notice(QWidget* parent)
    : QWidget(parent),
      m_label(makeBreakingLabel()),
      m_stepButton(new Button({})),
      m_otherButton(new Button({})),
      m_close(Button::iconOnly(Icon::Close, tr("Dismiss"))),
      m_words(new QBoxLayout(QBoxLayout::TopToBottom)),
      m_steps(new QBoxLayout(QBoxLayout::LeftToRight))
{
    m_words->setSpacing(4);
    m_words->addWidget(m_label, 1);
    m_steps->setSpacing(8);
    m_steps->addWidget(m_otherButton);
    m_steps->addWidget(m_stepButton);
    m_steps->addStretch();
    m_words->addLayout(m_steps);

    auto* row = new QHBoxLayout(this);
    row->setSpacing(2);
    row->addLayout(m_words, 1);
    row->addWidget(m_close, 0, Qt::AlignTop);
    hide();

    connect(m_close, &Button::clicked, this, &Notice::closeShown);
    for (const auto& [button, step] :
         {std::pair(m_stepButton, &Message::step), std::pair(m_otherButton, &Message::otherStep)})
        connect(button, &Button::clicked, this, [this, member = step] {
            // The step may tell something new, or delete this notice.
            const std::function<void()> take = (shown()->*member).take;
            closeShown();
            take();
        });
}

void Notice::tell(Tone tone, const QString& text, Step step)
{
    tell({.tone = tone, .text = text, .step = std::move(step)});
}

void Notice::tell(Message message)
{
    m_passing = std::move(message);
    // The same answer to a second try is said again.
    m_label->clear();
    refresh();
}

void Notice::stand(Message message, Arrival arrival)
{
    if (const auto known = std::ranges::find(m_standing, message.id, &Message::id);
        known != m_standing.end()) {
        *known = std::move(message);
    } else if (arrival == Arrival::Beneath) {
        m_standing.insert(m_standing.begin(), std::move(message));
    } else {
        m_standing.push_back(std::move(message));
        m_passing.reset();
        m_makingRoom = false;
    }
    refresh();
}

void Notice::dismiss()
{
    if (std::exchange(m_passing, std::nullopt))
        refresh();
}

void Notice::withdraw(const Id& id)
{
    if (m_passing && m_passing->id == id)
        dismiss();
    if (std::erase_if(m_standing, [&](const Message& message) { return message.id == id; }) > 0)
        refresh();
}

bool Notice::closeShown()
{
    if (!shown() || shown()->closing == Message::Closing::Never)
        return false;
    const Id id = shown()->id;
    withdraw(id);
    emit closed(id);
    return true;
}

void Notice::setMakingRoom(bool making)
{
    if (std::exchange(m_makingRoom, making) != making)
        refresh();
}

QString Notice::text() const
{
    return m_label->text();
}

Notice::Step Notice::stepOf(const Id& id) const
{
    const auto message = std::ranges::find(m_standing, id, &Message::id);
    return message == m_standing.end() ? Step() : message->step;
}

const Notice::Message* Notice::shown() const
{
    if (m_passing)
        return &*m_passing;
    if (m_standing.empty() || m_makingRoom)
        return nullptr;
    return &m_standing.back();
}

void Notice::refresh()
{
    const Message* message = shown();
    const QString before = text();
    m_label->setText(message ? message->text : QString());
    if (message) {
        const bool closable = message->closing == Message::Closing::Allowed;
        m_stepButton->setLabel(message->step.label);
        m_stepButton->setVisible(bool(message->step.take));
        m_otherButton->setLabel(message->otherStep.label);
        m_otherButton->setVisible(bool(message->otherStep.take));
        m_close->setVisible(closable);
        arrange();
    }
    setVisible(message != nullptr);
    update();
    if (m_standing.empty())
        m_lastStandingText.clear();
    // A standing message is not read out again each time that it is uncovered.
    if (message && text() != (m_passing ? before : std::exchange(m_lastStandingText, text())))
        announce(this, text());
}

void Notice::paintEvent(QPaintEvent* /*event*/)
{
    if (!shown())
        return;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    const auto paint = [&](Icon icon, const QColor& ink, const QColor& outline) {
        paintPanel(painter, rect(), theme.surface, outline);
        paintIcon(painter, icon,
                  QRectF(zoomed(11), layout()->contentsMargins().top() + zoomed(10), zoomed(20), zoomed(20)),
                  ink);
    };
    switch (shown()->tone) {
    case Tone::Info: paint(Icon::Info, theme.accent, theme.border); break;
    case Tone::Success: paint(Icon::Check, theme.success, theme.border); break;
    case Tone::Problem: paint(Icon::Warning, theme.error, theme.error); break;
    }
    if (const std::optional<int> percent = shown()->percent) {
        QRectF bar(zoomed(12), height() - zoomed(12), width() - 2 * zoomed(12), zoomed(4));
        paintPanel(painter, bar, theme.pressed, theme.pressed);
        bar.setWidth(std::max(bar.height(), bar.width() * *percent / 100));
        paintPanel(painter, bar, theme.accent, theme.accent);
    }
}

void Notice::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Notice::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void Notice::arrange()
{
    const Message* message = shown();
    if (!message)
        return;
    const int roomForStepsBesideText = message->otherStep.take ? 700 : 420;
    const bool beside = width() >= zoomed(roomForStepsBesideText);
    // Under a race's board there is room for a button and no more.
    const int margin = beside && width() < 500 ? 2 : 6;
    m_words->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_label->setMinimumHeight(zoomed(touchTarget));
    layout()->setContentsMargins(
        QMargins(40, margin, m_close->isHidden() ? 10 : 2, message->percent ? 16 : margin) * zoom());
    const int room =
        contentsRect().marginsRemoved(layout()->contentsMargins()).width() - m_close->sizeHint().width();
    const int needed =
        m_stepButton->sizeHint().width() + m_steps->spacing() + m_otherButton->sizeHint().width();
    m_steps->setDirection(message->otherStep.take && needed > room ? QBoxLayout::TopToBottom
                                                                   : QBoxLayout::LeftToRight);
}

} // namespace ninegrid
