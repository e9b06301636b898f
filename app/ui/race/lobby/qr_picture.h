#pragma once

#include <QImage>
#include <QWidget>

namespace ninegrid {

/// A text as a QR code, as large as there is room for: black on white in every theme, and sharp.
class QrPicture : public QWidget {
public:
    void present(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage m_code;
};

} // namespace ninegrid
