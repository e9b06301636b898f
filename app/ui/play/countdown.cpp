#include "app/ui/play/countdown.h"

#include "app/render/theme.h"
#include "app/ui/widgets/announce.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninegrid {

void Countdown::present(int seconds)
{
    show();
    if (std::exchange(m_seconds, seconds) != seconds) {
        setNum(seconds);
        announce(this, text());
    }
}

void Countdown::hideEvent(QHideEvent* /*event*/)
{
    m_seconds = 0;
}

void Countdown::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int degree = 16;
    const Theme& theme = Theme::current();
    const QRectF disc = QRectF(rect()).adjusted(1, 1, -1, -1);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.border);
    painter.setBrush(theme.surface);
    painter.drawEllipse(disc);
    painter.setPen(QPen(theme.accent, zoomed(9), Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(disc.marginsRemoved(QMarginsF() + zoomed(14)), 90 * degree,
                    std::min(m_seconds, 3) * 120 * degree);

    QFont large = font();
    large.setPixelSize(height() / 2);
    large.setBold(true);
    painter.setFont(large);
    painter.drawText(disc, Qt::AlignCenter, text());
}

} // namespace ninegrid
