#include "app/web/qr_code.h"

#include <qrencode.h>

#include <memory>

namespace ninegrid {

QImage qrCode(const QString& text)
{
    constexpr int margin = 4;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(text.toUtf8().constData(), 0, QR_ECLEVEL_M), QRcode_free);
    if (!code)
        return {};
    QImage image(code->width + 2 * margin, code->width + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int module = 0; module < code->width * code->width; ++module)
        if ((code->data[module] & 1) != 0)
            image.setPixelColor(margin + module % code->width, margin + module / code->width, Qt::black);
    return image;
}

} // namespace ninegrid
