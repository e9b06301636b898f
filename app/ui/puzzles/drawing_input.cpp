#include "app/ui/puzzles/drawing_input.h"

#include "app/ui/board/board_widget.h"
#include "app/ui/play/digit_key.h"

#include <QKeyEvent>
#include <QLineF>

namespace ninegrid {

DrawingInput::DrawingInput(BoardWidget& board, const Draft& draft, DraftPen& pen)
    : QObject(&board), m_board(board), m_draft(draft), m_pen(pen)
{
    board.installEventFilter(this);
}

bool DrawingInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (m_pen.tool() == DraftTool::Digits)
            return false;
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        if (m_dragged)
            dragTo(static_cast<QMouseEvent*>(event)->position());
        return false;
    case QEvent::MouseButtonRelease:
        // A cage stays in hand for its sum.
        if (std::exchange(m_dragged, std::nullopt) && m_pen.drawsLines() &&
            static_cast<QMouseEvent*>(event)->modifiers() == Qt::NoModifier) {
            m_pen.lift();
            emit penUsed();
        }
        return false;
    case QEvent::KeyPress:
    case QEvent::ShortcutOverride: break;
    default: return false;
    }
    const std::function<void()> answer = answerTo(*static_cast<QKeyEvent*>(event));
    if (!answer)
        return false;
    // Accepting the override keeps the key from any action, and brings it here as a key press.
    event->accept();
    if (event->type() == QEvent::KeyPress) {
        answer();
        emit penUsed();
    }
    return true;
}

void DrawingInput::press(const QMouseEvent& event)
{
    const std::optional<Cell> cell = m_board.cellAt(event.position());
    if (!cell)
        return;
    m_device = Device::Mouse;
    if (event.button() == Qt::RightButton) {
        m_pen.moveTo(*cell);
        m_pen.erase({*cell});
    } else if (m_pen.tool() == DraftTool::Dots) {
        m_pen.moveTo(*cell);
        // The middle of a cell is near no side, and only selects.
        const QPointF offset = offsetIn(*cell, event.position());
        if (std::max(qAbs(offset.x()), qAbs(offset.y())) > 0.2)
            drawBy(qAbs(offset.x()) > qAbs(offset.y()) ? QPoint(offset.x() > 0 ? 1 : -1, 0)
                                                       : QPoint(0, offset.y() > 0 ? 1 : -1));
    } else {
        if (event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
            m_pen.add(*cell);
        else
            m_pen.begin(*cell);
        m_dragged = event.position();
    }
    emit penUsed();
}

void DrawingInput::dragTo(QPointF position)
{
    // Only the middle of a cell joins, so a diagonal catches nothing at the corners that it passes.
    const qreal reach = m_pen.drawsLines() ? 0.38 : 0.45;
    // A quick hand moves over whole cells from one event to the next.
    const QLineF way(*std::exchange(m_dragged, position), position);
    const int steps = 1 + static_cast<int>(8 * way.length() / m_board.cellRect(Cell()).width());
    const Cell start = m_draft.cursor();
    const CellSet stroke = m_pen.stroke();
    for (int step = 1; step <= steps; ++step) {
        const QPointF point = way.pointAt(static_cast<qreal>(step) / steps);
        const std::optional<Cell> cell = m_board.cellAt(point);
        if (cell && cell != m_draft.cursor() && QLineF({}, offsetIn(*cell, point)).length() < reach)
            m_pen.extend(*cell);
    }
    if (m_draft.cursor() != start || m_pen.stroke() != stroke)
        emit penUsed();
}

QPointF DrawingInput::offsetIn(Cell cell, QPointF position) const
{
    const QRectF area = m_board.cellRect(cell);
    return (position - area.center()) / area.width();
}

void DrawingInput::drawBy(QPoint step)
{
    const int size = m_draft.sketch().size();
    const QPoint next = QPoint(m_draft.cursor().column(), m_draft.cursor().row()) + step;
    if (QRect(0, 0, size, size).contains(next))
        m_pen.drawTo(Cell(next.y(), next.x()));
}

std::function<void()> DrawingInput::answerTo(const QKeyEvent& event)
{
    if (m_pen.tool() == DraftTool::Digits ||
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    if (const std::optional<DigitKey> key = readDigitKey(event))
        return [this, digit = key->digit] { m_pen.typeSum(digit ? digit->value() : 0); };
    const std::optional<QPoint> step = arrowStep(event);
    if (step || event.key() == Qt::Key_Space)
        m_device = Device::Keyboard;
    if (step && event.modifiers().testFlag(Qt::ShiftModifier))
        return [this, by = *step] { drawBy(by); };
    switch (event.key()) {
    case Qt::Key_Space: return [this] { m_pen.add(m_draft.cursor()); };
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return [this] {
            if (!m_pen.goOn())
                emit finished();
        };
    case Qt::Key_Backspace: return [this] { m_pen.backspace(); };
    case Qt::Key_Escape:
        if (!m_pen.stroke().empty())
            return [this] { m_pen.lift(); };
        return {};
    default: return {};
    }
}

} // namespace ninegrid
