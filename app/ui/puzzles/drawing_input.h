#pragma once

#include "core/play/draft_pen.h"

#include <QObject>
#include <QPointF>

#include <functional>

class QKeyEvent;
class QMouseEvent;

namespace ninegrid {

class BoardWidget;

/// Takes a board's mouse and keys for the pen, while its tool is any but Digits.
class DrawingInput : public QObject {
    Q_OBJECT

public:
    enum class Device { Mouse, Keyboard };

    DrawingInput(BoardWidget& board, const Draft& draft, DraftPen& pen);

    /// The one that drew last. Typing a sum does not count, since it goes with both.
    Device device() const { return m_device; }

signals:
    void penUsed();
    /// Enter was pressed with nothing left to draw.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void dragTo(QPointF position);
    /// From the middle of the cell, in cells.
    QPointF offsetIn(Cell cell, QPointF position) const;
    void drawBy(QPoint step);
    /// Empty if the key is not the pen's.
    std::function<void()> answerTo(const QKeyEvent& event);

    BoardWidget& m_board;
    const Draft& m_draft;
    DraftPen& m_pen;
    Device m_device = Device::Mouse;
    /// Where the pointer was last, during a drag.
    std::optional<QPointF> m_dragged;
};

} // namespace ninegrid
