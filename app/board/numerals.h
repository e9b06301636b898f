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
        painter.setFont(m_font);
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

} // namespace ninegrid
