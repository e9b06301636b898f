#pragma once

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

namespace ninegrid::test {

/// Paper that keeps only the text drawn on it.
class TextRecorder : public QImage, QPaintEngine {
public:
    static constexpr QRectF sheet{0, 0, 2100, 2970};

    TextRecorder() : QImage(1, 1, Format_RGB32), QPaintEngine(AllFeatures) {}

    /// Without spaces, since a line may break at any.
    QString text() const { return QString(m_text).remove(u' '); }
    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        if (sheet.contains(painter()->transform().map(at + QPointF(item.width(), 0))))
            m_text += item.text();
    }

    QString m_text;
};

} // namespace ninegrid::test
