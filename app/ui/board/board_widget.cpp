#include "app/ui/board/board_widget.h"

#include "app/render/cell_look.h"
#include "app/ui/board/accessible_board.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleHints>

namespace ninegrid {
namespace {

bool addsToSelection(const QInputEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

/// A region is cut into bands, so a note's slot would slice every whole cell in its row. This joins them
/// again.
std::vector<QRect> rectanglesOf(const QRegion& region)
{
    std::vector<QRect> rectangles;
    for (const QRect& slice : region) {
        const auto above = std::ranges::find_if(rectangles, [&slice](const QRect& other) {
            return other.left() == slice.left() && other.right() == slice.right() &&
                   other.bottom() + 1 == slice.top();
        });
        if (above == rectangles.end())
            rectangles.push_back(slice);
        else
            above->setBottom(slice.bottom());
    }
    return rectangles;
}

} // namespace

std::optional<QPoint> arrowStep(const QKeyEvent& event)
{
#ifndef Q_OS_MACOS
    // The numpad's arrows are digits here. macOS has none, but marks the real arrows as keypad keys.
    if (event.modifiers().testFlag(Qt::KeypadModifier))
        return std::nullopt;
#endif
    switch (event.key()) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
    }
}

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent)
{
    AccessibleBoard::install();
    setAccessibleName(tr("Sudoku board"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // A long touch on Windows would otherwise ask for one.
    setContextMenuPolicy(Qt::PreventContextMenu);

    m_holdTimer.setSingleShot(true);
    connect(&m_holdTimer, &QTimer::timeout, this, &BoardWidget::hold);
    connect(&m_motion, &BoardMotion::valueChanged, this, [this] { repaintCells(m_motion.cells()); });
    connect(&m_motion, &BoardMotion::stateChanged, this, [this](QAbstractAnimation::State state) {
        if (state == QAbstractAnimation::Stopped)
            update();
    });
}

void BoardWidget::setView(const BoardView& view)
{
    const bool sameLayout = lookAlike(m_view.sheet.layout(), view.sheet.layout());
    if (sameLayout && view == m_view)
        return;
    const BoardView before = std::exchange(m_view, view);
    // The focus stays while a board is paused, so that the keys still reach the game.
    if (view.selection)
        setFocusPolicy(Qt::StrongFocus);

    if (!sameLayout || before.sheet.givens() != view.sheet.givens())
        m_motion.stop();

    // An arrow bends round digits that may be far from its ends.
    const bool sameLines =
        before.overlay == view.overlay && (view.overlay.links.empty() || before.sheet == view.sheet);
    update(sameLayout && sameLines && before.veiled == view.veiled ? areaChangedSince(before)
                                                                   : QRegion(rect()));
    AccessibleBoard::reportChanges(*this, before);
}

void BoardWidget::flash(CellSet cells)
{
    m_motion.play(m_lessMotion ? BoardMotion::Effect::SteadyFlash : BoardMotion::Effect::Flash, cells, {});
    repaintCells(cells);
}

void BoardWidget::ripple(CellSet cells, Cell origin)
{
    if (!m_lessMotion)
        m_motion.play(BoardMotion::Effect::Ripple, cells, origin);
}

void BoardWidget::celebrate(Cell origin)
{
    if (!m_lessMotion)
        m_motion.play(BoardMotion::Effect::SolvedGame, m_view.sheet.layout().cells(), origin);
}

QRect BoardWidget::gridArea() const
{
    const int room = m_roomForNumbers ? roomForNumbers(std::min(width(), height())) : 0;
    return rect().adjusted(room, room, 0, 0);
}

BoardGeometry BoardWidget::layOut() const
{
    const QRectF area = gridArea();
    return BoardGeometry(
        QRectF(area.topLeft() * devicePixelRatioF(), area.size() * devicePixelRatioF()).toRect(),
        m_view.sheet.layout());
}

QRect BoardWidget::inWidget(const QRectF& devicePixels) const
{
    const qreal ratio = devicePixelRatioF();
    return QRectF(devicePixels.topLeft() / ratio, devicePixels.size() / ratio).toAlignedRect();
}

QMargins BoardWidget::slack() const
{
    return QMargins() + (devicePixelRatioF() == qRound(devicePixelRatioF()) ? 0 : 1);
}

QRect BoardWidget::cellRect(Cell cell) const
{
    return inWidget(layOut().cell(cell));
}

std::optional<Cell> BoardWidget::cellAt(QPointF position) const
{
    return layOut().cellAt((position * devicePixelRatioF()).toPoint());
}

void BoardWidget::repaintCells(CellSet cells)
{
    if (cells.containsAll(m_view.sheet.layout().cells())) {
        update();
        return;
    }
    const BoardGeometry geometry = layOut();
    for (const Cell cell : cells)
        update(inWidget(geometry.tile(cell)) + slack());
}

QRegion BoardWidget::areaChangedSince(const BoardView& before) const
{
    const BoardGeometry geometry = layOut();
    QRegion changed;
    for (const Cell cell : geometry.layout().cells()) {
        const CellLook was = lookOf(cell, before, Theme::current());
        const CellLook is = lookOf(cell, m_view, Theme::current());
        if (was == is)
            continue;
        if (const std::optional<DigitSet> notes = slotsThatDiffer(was, is))
            for (const Digit digit : *notes)
                changed += inWidget(geometry.slot({cell, digit})) + slack();
        else
            // Neighbouring tiles merge, and each rectangle fewer saves the window system a request.
            changed += inWidget(geometry.tile(cell)) + slack();
    }
    return changed;
}

void BoardWidget::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::current();
    const QRect covered = inWidget(layOut().board()) - (devicePixelRatioF() == 1 ? QMargins() : slack() + 1);
    QPainter painter(this);
    if (testAttribute(Qt::WA_OpaquePaintEvent))
        for (const QRect& margin : event->region() - covered)
            painter.fillRect(margin + slack(), theme.window);
    paintBoard(painter, gridArea(), m_view, theme, m_cache, rectanglesOf(event->region()));
    if (m_motion.cells().empty())
        return;
    const DevicePixels pixels(painter);
    m_motion.paint(painter, pixels.boardIn(gridArea(), m_view.sheet.layout()), theme);
}

void BoardWidget::resizeEvent(QResizeEvent* /*event*/)
{
    m_cache = {};
}

void BoardWidget::keyPressEvent(QKeyEvent* event)
{
    const std::optional<QPoint> step = arrowStep(*event);
    const int key = event->key();
    if (m_view.selection && step) {
        const Cell next = m_view.selection->neighbour(step->y(), step->x(), m_view.sheet.layout().size());
        emit selectionRequested(addsToSelection(*event) ? m_view.selection->extendedTo(next)
                                                        : Selection(next));
    } else if (m_view.selection && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        if (!event->isAutoRepeat())
            emit activated();
        // Where Space puts nothing down, the owner may have another use for it.
        event->setAccepted(key != Qt::Key_Space);
    } else if (m_view.selection && event->matches(QKeySequence::SelectAll)) {
        emit selectionRequested(Selection(m_view.selection->cursor(), m_view.sheet.layout().cells()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void BoardWidget::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    if (!m_view.selection || !cell) {
        event->ignore();
        return;
    }
    m_pointedAt = *cell;
    if (event->button() == Qt::RightButton) {
        emit selectionRequested(Selection(*cell));
        hold();
    } else if (addsToSelection(*event)) {
        m_press = Press::Passive;
        emit selectionRequested(m_view.selection->toggled(*cell));
    } else {
        // The second click of a double click would take back what the first put down.
        m_press = event->type() == QEvent::MouseButtonDblClick ? Press::Passive : Press::Plain;
        m_holdTimer.start(QGuiApplication::styleHints()->mousePressAndHoldInterval());
        emit selectionRequested(Selection(*cell));
        if (m_press == Press::Passive)
            emit doubleClicked();
    }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    if (m_press == Press::None || !m_view.selection || !cell || cell == m_pointedAt)
        return;
    // Only the middle of a cell joins a drag, so a slip of the hand or a diagonal catches no neighbour.
    const QRect area = cellRect(*cell);
    const int rim = area.width() / 6;
    if (!area.adjusted(rim, rim, -rim, -rim).contains(event->position().toPoint()))
        return;
    m_holdTimer.stop();
    m_pointedAt = *cell;
    emit selectionRequested(m_view.selection->extendedTo(*cell));
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_holdTimer.stop();
    if (std::exchange(m_press, Press::None) == Press::Plain)
        emit activated();
}

void BoardWidget::hold()
{
    m_holdTimer.stop();
    m_press = Press::None;
    emit held();
}

} // namespace ninegrid
