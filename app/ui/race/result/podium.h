#pragma once

#include "core/race/table_state.h"

#include <QLabel>
#include <QVariantAnimation>

namespace ninegrid {

/// The end of a cup: its first four on their steps, the champion under the trophy, and confetti. Its text()
/// names the champion.
class Podium : public QLabel {
    Q_OBJECT

public:
    enum class Motion { Full, Less };

    /// Requires the final standings, which are not empty.
    Podium(std::vector<Score> scores, const std::string& ownName, Motion motion);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintConfetti(QPainter& painter, int margin) const;
    void paintStep(QPainter& painter, const Score& score, const QRect& column) const;

    std::vector<Score> m_scores;
    /// How far the confetti has fallen, from 0 to 1.
    QVariantAnimation m_fall;
};

} // namespace ninegrid
