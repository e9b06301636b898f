#pragma once

#include "core/grid/digit.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include <array>
#include <map>
#include <optional>
#include <tuple>

namespace ninegrid {

/// A drawing that is made once and then copied, which is several times quicker than smoothing it again.
class Stamp {
public:
    /// `draw` fills an area of this size, and must do the same each time. A printer gets the drawing itself,
    /// as does a painter whose units are not pixels.
    template <typename Draw>
    void paint(QPainter& painter, const QRect& area, Draw draw)
    {
        if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.deviceTransform().isScaling()) {
            draw(painter, area);
            return;
        }
        if (m_image.size() != area.size()) {
            m_image = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
            m_image.fill(Qt::transparent);
            QPainter own(&m_image);
            own.setRenderHint(QPainter::Antialiasing);
            draw(own, m_image.rect());
        }
        painter.drawImage(area.topLeft(), m_image);
    }

private:
    QImage m_image;
};

/// Digits and short texts in one size and weight, each drawn at most once in a colour, and centred by its
/// ink.
class Numerals {
public:
    Numerals(qreal pixelSize, QFont::Weight weight) : m_font(QGuiApplication::font())
    {
        m_font.setPixelSize(std::max(1, qRound(pixelSize)));
        m_font.setWeight(weight);
        // Grey edges are quicker to blend, and leave no coloured fringe on a tinted cell.
        m_font.setStyleStrategy(QFont::NoSubpixelAntialias);
    }

    void paint(QPainter& painter, Digit digit, QPointF centre, const QColor& colour)
    {
        std::optional<Numeral>& numeral = m_digits[digit.index()];
        if (!numeral)
            numeral = measured(QString::number(digit.value()));
        paint(painter, *numeral, centre, colour);
    }

    void paint(QPainter& painter, const QString& text, QPointF centre, const QColor& colour)
    {
        paint(painter, numeralOf(text), centre, colour);
    }

    qreal width(const QString& text) { return 2 * numeralOf(text).middle.x(); }

private:
    /// It is measured from the start of its baseline.
    struct Numeral {
        QString text;
        QPointF middle;
        QRect ink;
        std::map<QRgb, Stamp> stamps;
    };

    Numeral measured(const QString& text) const
    {
        const QFontMetricsF metrics(m_font);
        return {text,
                {metrics.horizontalAdvance(text) / 2, metrics.boundingRect(QChar(u'8')).center().y()},
                metrics.tightBoundingRect(text).toAlignedRect() + (QMargins() + 2)};
    }

    Numeral& numeralOf(const QString& text)
    {
        const auto [entry, isNew] = m_texts.try_emplace(text);
        if (isNew)
            entry->second = measured(text);
        return entry->second;
    }

    void paint(QPainter& painter, Numeral& numeral, QPointF centre, const QColor& colour)
    {
        const QPoint origin = (centre - numeral.middle).toPoint();
        numeral.stamps[colour.rgba()].paint(
            painter, numeral.ink.translated(origin), [&](QPainter& target, const QRect& area) {
                target.setFont(m_font);
                target.setPen(colour);
                target.drawText(area.topLeft() - numeral.ink.topLeft(), numeral.text);
            });
    }

    QFont m_font;
    std::array<std::optional<Numeral>, 9> m_digits;
    std::map<QString, Numeral> m_texts;
};

/// Numerals of any size and weight.
class NumeralCache {
public:
    Numerals& of(qreal pixelSize, QFont::Weight weight)
    {
        return m_sets.try_emplace({qRound(pixelSize), weight}, pixelSize, weight).first->second;
    }

    /// The rounded patch behind a note that is picked out.
    void paintPatch(QPainter& painter, const QRect& area, const QColor& colour)
    {
        m_patches[{colour.rgba(), area.width(), area.height()}].paint(
            painter, area, [&](QPainter& target, const QRect& patch) {
                target.setPen(Qt::NoPen);
                target.setBrush(colour);
                target.drawRoundedRect(patch, patch.width() / 4.0, patch.width() / 4.0);
            });
    }

private:
    std::map<std::pair<int, QFont::Weight>, Numerals> m_sets;
    std::map<std::tuple<QRgb, int, int>, Stamp> m_patches;
};

} // namespace ninegrid
