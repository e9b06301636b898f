#include "app/ui/race/lobby/qr_picture.h"

#include "app/web/qr_code.h"

#include <QPainter>

namespace ninegrid {

void QrPicture::present(const QString& text)
{
    m_code = qrCode(text);
    update();
}

void QrPicture::paintEvent(QPaintEvent* /*event*/)
{
    if (m_code.isNull())
        return;
    // Each module takes the same whole number of the screen's pixels.
    const qreal density = devicePixelRatioF();
    const int module = std::max(1, static_cast<int>(std::min(width(), height()) * density) / m_code.width());
    QImage large = m_code.scaled(m_code.size() * module);
    large.setDevicePixelRatio(density);
    const QSize spare = size() - large.size() / density;
    QPainter(this).drawImage(QPoint(spare.width() / 2, spare.height() / 2), large);
}

} // namespace ninegrid
