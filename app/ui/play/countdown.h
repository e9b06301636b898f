#pragma once

#include "app/ui/style/zoom.h"

#include <QLabel>

namespace ninegrid {

/// The seconds to the start, large, on a ring that loses a third with each.
class Countdown : public QLabel {
public:
    /// Announces each new number.
    void present(int seconds);
    QSize sizeHint() const override { return {zoomed(190), zoomed(190)}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    int m_seconds = 0;
};

} // namespace ninegrid
