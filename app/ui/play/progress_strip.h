#pragma once

#include "core/race/seat_view.h"

#include <QWidget>

namespace ninegrid {

/// A lane for each seat, all from one start line to one finish line, that shows what share of its own blanks
/// it has filled, and whether it has finished, left or lost its connection. It scales with the window. Below
/// its size hint it puts all the seats on one track.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    struct Runner {
        QString name;
        int colour = 0;
        /// Both leave out the givens. Before the start there are no blanks.
        int written = 0;
        int blanks = 0;
        /// Empty while the seat races on.
        QString state;
        bool finished = false;
        bool own = false;
    };

    /// Filling is for a page of its own, where the lanes take all the room that they get.
    enum class Size { UnderBoard, Filling };

    explicit ProgressStrip(Size size = Size::UnderBoard);

    void present(const SeatView& view);
    void present(const std::vector<Runner>& runners);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Lane;

    static QString stateOf(const SeatState& seat);
    bool isFolded() const { return m_size == Size::UnderBoard && height() < sizeHint().height(); }
    void arrange();
    void paintLanes(QPainter& painter) const;
    void paintLarge(QPainter& painter) const;
    void paintFolded(QPainter& painter) const;

    std::vector<Runner> m_runners;
    /// They give a screen reader what the strip draws.
    std::vector<Lane*> m_lanes;
    Size m_size;
};

} // namespace ninegrid
