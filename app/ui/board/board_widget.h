#pragma once

#include "app/render/board_painter.h"
#include "app/ui/board/board_motion.h"

#include <QTimer>
#include <QWidget>

namespace ninegrid {

/// What an arrow key stands for, in columns to the right and rows down.
std::optional<QPoint> arrowStep(const QKeyEvent& event);

/// Draws the view that it is handed and reports what the player points at. It changes nothing itself.
/// A board whose view has no selection is only a picture, and takes no focus. One that lies on the window's
/// own ground repaints sooner with Qt::WA_OpaquePaintEvent.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    const BoardView& view() const { return m_view; }
    void setView(const BoardView& view);

    /// For a board whose overlays may number its rows and columns. Call it before the board is shown.
    void leaveRoomForNumbers() { m_roomForNumbers = true; }

    /// With less motion a flash holds still, and ripples and confetti are left out.
    void setLessMotion(bool less) { m_lessMotion = less; }
    void flash(CellSet cells);
    void ripple(CellSet cells, Cell origin);
    void celebrate(Cell origin);
    CellSet flashing() const { return m_motion.flashing(); }

    /// In the widget's coordinates.
    QRect cellRect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF position) const;

    QSize sizeHint() const override { return {420, 420}; }
    QSize minimumSizeHint() const override { return {90, 90}; }

signals:
    void selectionRequested(const ninegrid::Selection& selection);
    /// A plain click, tap or drag has ended, or Space or Enter was pressed: act on the selection.
    void activated();
    /// The cursor's cell was long-pressed or right-clicked.
    void held();
    /// The cursor's cell was double-clicked.
    void doubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// A Passive press selects but does not activate.
    enum class Press { None, Plain, Passive };

    QRect gridArea() const;
    BoardGeometry layOut() const;
    QRect inWidget(const QRectF& devicePixels) const;
    /// At a fractional scale the widget may begin inside a device pixel.
    QMargins slack() const;
    void repaintCells(CellSet cells);
    /// Requires a view of the same layout and overlay.
    QRegion areaChangedSince(const BoardView& before) const;
    void hold();

    BoardView m_view;
    BoardMotion m_motion;
    BoardCache m_cache;
    Press m_press = Press::None;
    Cell m_pointedAt;
    QTimer m_holdTimer;
    bool m_lessMotion = false;
    bool m_roomForNumbers = false;
};

} // namespace ninegrid
