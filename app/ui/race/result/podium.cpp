#include "app/ui/race/result/podium.h"

#include "app/render/icons.h"
#include "app/render/text_fit.h"
#include "app/render/theme.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/seat_mark.h"
#include "core/base/rng.h"

#include <QLocale>
#include <QPainter>

namespace ninegrid {
namespace {

constexpr int widestStep = 140;

} // namespace

Podium::Podium(std::vector<Score> scores, const std::string& ownName, Motion motion)
    : m_scores(std::move(scores))
{
    QStringList champions;
    for (const Score& score : m_scores)
        if (score.rank == 1)
            champions << QString::fromStdString(score.name);
    setTextFormat(Qt::PlainText);
    //: %1 is a player's name, or in the second sentence a list of names.
    setText((champions.size() == 1 ? tr("%1 wins the cup!") : tr("%1 share the cup!"))
                .arg(QLocale().createSeparatedList(champions)));
    if (champions == QStringList(QString::fromStdString(ownName)))
        setText(tr("You win the cup!"));

    m_fall.setStartValue(motion == Motion::Full ? 0.0 : 1.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(2500);
    m_fall.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, [this] { update(); });
    m_fall.start();
}

QSize Podium::sizeHint() const
{
    return {120, zoomed(250)};
}

void Podium::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    paintPanel(painter, rect(), theme.patternTint, theme.success);
    const QRect headline(zoomed(12), zoomed(10), width() - zoomed(24), zoomed(48));
    const int count = std::min(mostSeats, static_cast<int>(m_scores.size()));
    const int step = std::min(zoomed(widestStep), headline.width() / count);
    const int left = (width() - count * step) / 2;
    paintConfetti(painter, left - zoomed(20));
    paintLine(painter, headline, text(),
              shrunkToFit(scaledFont(2, QFont::Bold), text(), headline.width(), zoomed(16)), theme.ink,
              Qt::AlignHCenter);
    // From the left: the second, the first, the third and the fourth.
    for (int place = 0; place < count; ++place)
        paintStep(
            painter, m_scores[place < 2 && count > 1 ? 1 - place : place],
            QRect(left + place * step, headline.bottom(), step, height() - headline.bottom() - zoomed(12)));
}

/// It lands to the sides of the steps and under the headline, where it hides no word.
void Podium::paintConfetti(QPainter& painter, int margin) const
{
    // A narrow margin gets fewer, or they would pile up in a line.
    const int pieces = std::min(60, margin / zoomed(3));
    Rng rng(1);
    for (int piece = 0; piece < pieces; ++piece) {
        const int across = zoomed(12) + rng.below(margin);
        const int down = zoomed(66) + rng.below(height() - zoomed(80));
        paintSeatMark(painter, rng.below(mostSeats),
                      QPointF(piece % 2 == 0 ? across : width() - across,
                              down - height() * (1 - m_fall.currentValue().toReal())),
                      zoomed(6 + rng.below(7)));
    }
}

void Podium::paintStep(QPainter& painter, const Score& score, const QRect& column) const
{
    const Theme& theme = Theme::current();
    const int tall = zoomed(score.rank == 1 ? 88 : 96 - 15 * std::min(score.rank, mostSeats));
    const QRect block(column.left() + 3, column.bottom() - tall, column.width() - 6, tall);
    paintPanel(painter, block, seatColour(score.colour), seatColour(score.colour));
    paintLine(painter, block, QString::number(score.rank), scaledFont(1.8, QFont::Bold), theme.onAccent,
              Qt::AlignHCenter);
    const QRect name(block.left(), block.top() - zoomed(30), block.width(), zoomed(28));
    const QString who = QString::fromStdString(score.name);
    paintLine(painter, name, who, shrunkToFit(scaledFont(1.2, QFont::Bold), who, name.width(), zoomed(11)),
              theme.ink, Qt::AlignHCenter);
    if (const int side = zoomed(60); score.rank == 1)
        paintIcon(painter, Icon::Trophy,
                  QRectF(name.center().x() - side / 2.0, name.top() - side, side, side), theme.success);
}

} // namespace ninegrid
