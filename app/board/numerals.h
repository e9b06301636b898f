#pragma once

#include "core/grid/digit.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QStaticText>

#include <map>

namespace ninegrid {

/// Numbers in one size and weight, each laid out at most once, and centred by its ink.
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
        paint(painter, digit.value(), centre, colour);
    }

    void paint(QPainter& painter, int number, QPointF centre, const QColor& colour)
    {
        if (!m_middle) {
            const QFontMetricsF metrics(m_font);
            m_middle = metrics.ascent() + metrics.boundingRect(QChar(u'8')).center().y();
        }
        if (painter.font() != m_font)
            painter.setFont(m_font);
        if (painter.pen().style() != Qt::SolidLine || painter.pen().color() != colour)
            painter.setPen(colour);
        painter.drawStaticText((centre - QPointF(width(number) / 2, *m_middle)).toPoint(), textOf(number));
    }

    qreal width(int number) { return textOf(number).size().width(); }

private:
    const QStaticText& textOf(int number)
    {
        const auto [entry, isNew] = m_texts.try_emplace(number);
        QStaticText& text = entry->second;
        if (isNew) {
            text.setTextFormat(Qt::PlainText);
            text.setText(QString::number(number));
            text.prepare(QTransform(), m_font);
        }
        return text;
    }

    QFont m_font;
    std::map<int, QStaticText> m_texts;
    std::optional<qreal> m_middle;
};

/// Numerals of any size and weight. Whoever paints often keeps one, so that nothing is laid out twice.
class NumeralCache {
public:
    Numerals& of(qreal pixelSize, QFont::Weight weight)
    {
        return m_sets.try_emplace({qRound(pixelSize), weight}, pixelSize, weight).first->second;
    }

private:
    std::map<std::pair<int, QFont::Weight>, Numerals> m_sets;
};

} // namespace ninegrid
