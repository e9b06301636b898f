#include "app/ui/race/racing/news_panel.h"

#include "app/render/icons.h"
#include "app/render/text_fit.h"
#include "app/render/theme.h"
#include "app/text/words.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/seat_mark.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninegrid {

NewsPanel::NewsPanel()
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void NewsPanel::present(const SeatView& view, HostTime now)
{
    if (std::exchange(m_race, view.table.race) != view.table.race || view.table.phase != RacePhase::Racing)
        m_items.clear();
    for (const NewsItem& item : m_news.follow(view, now)) {
        m_items.insert(m_items.begin(), item);
        m_freshUntil = now + freshFor;
        if (item.kind == NewsItem::Kind::Finish || item.kind == NewsItem::Kind::LastMinute)
            emit urgentNewsCame();
        if (parentWidget()->isVisible())
            announce(this, item.text);
    }
    for (NewsItem& item : m_items)
        if (!item.later.isEmpty() && (now >= m_freshUntil || &item != &m_items.front()))
            item.text = item.later;
    setText(m_items.empty() ? QString() : m_items.front().text);
    if (std::exchange(m_fresh, now < m_freshUntil) != (now < m_freshUntil))
        update();
}

void NewsPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (m_items.empty())
        return;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.scale(m_scale, m_scale);
    const QSize room = size() / m_scale;
    QRect line(0, 0, room.width(), std::min(room.height(), zoomed(60)));
    paintLatest(painter, line);

    const QFont small = scaledFont(0.95);
    const int pitch = QFontMetrics(small).height() * 3 / 2;
    line = QRect(zoomed(12), line.bottom() + 6, room.width() - zoomed(24), pitch);
    for (std::size_t index = 1; index < m_items.size() && line.bottom() < room.height(); ++index) {
        const NewsItem& item = m_items[index];
        const int clock =
            paintLine(painter, line, Words::clock(item.at), small, theme.quietInk, Qt::AlignRight);
        if (item.colour)
            paintSeatMark(painter, *item.colour,
                          QPointF(line.left() + 11 * zoom(), QRectF(line).center().y()), 11 * zoom());
        const QRect words = line.adjusted(zoomed(32), 0, -clock - 8, 0);
        paintLine(painter, words, item.text, shrunkToFit(small, item.text, words.width(), zoomed(10)),
                  theme.quietInk);
        line.translate(0, pitch);
    }
}

void NewsPanel::paintLatest(QPainter& painter, const QRect& area) const
{
    using Kind = NewsItem::Kind;
    const Theme& theme = Theme::current();
    const NewsItem& item = m_items.front();
    const QColor colour = item.kind == Kind::LastMinute ? theme.error
                          : item.kind == Kind::Out || item.kind == Kind::Interruption
                              ? theme.quietInk
                              : seatColour(item.colour.value_or(0));
    const QColor ink = m_fresh ? theme.onAccent : theme.ink;
    paintPanel(painter, area, m_fresh ? colour : theme.surface, m_fresh ? colour : theme.border);
    const Icon icon = item.kind == Kind::Finish         ? Icon::Trophy
                      : item.kind == Kind::LastMinute   ? Icon::Warning
                      : item.kind == Kind::Lead         ? Icon::Next
                      : item.kind == Kind::Interruption ? Icon::Wifi
                                                        : Icon::Flag;
    const QSizeF side(22 * zoom(), 22 * zoom());
    paintIcon(painter, icon, QRectF(QPointF(12 * zoom(), (area.height() - side.height()) / 2), side),
              m_fresh ? ink : colour);
    painter.setFont(scaledFont(1, QFont::Bold));
    painter.setPen(ink);
    painter.drawText(area.adjusted(zoomed(44), 0, -6, 0), Qt::AlignVCenter | Qt::TextWordWrap, item.text);
}

} // namespace ninegrid
