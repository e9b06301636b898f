#include "app/ui/play/progress_strip.h"

#include "app/render/theme.h"
#include "app/session/race_news.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/play/play_layout.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/seat_mark.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninegrid {
namespace {

using Runner = ProgressStrip::Runner;

QString countOf(const Runner& runner)
{
    return runner.blanks > 0 ? QString("%1/%2").arg(runner.written).arg(runner.blanks) : QString();
}

QColor verdictInk(const Runner& runner)
{
    const Theme& theme = Theme::current();
    return runner.state.isEmpty() ? theme.quietInk : runner.finished ? theme.success : theme.error;
}

QPointF placeOn(const QRectF& track, const Runner& runner)
{
    return {track.left() + track.width() * runner.written / std::max(1, runner.blanks), track.center().y()};
}

QFont stripFont(int pixels, bool bold)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

void paintRunner(QPainter& painter, const Runner& runner, QPointF centre, qreal size)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().window);
    painter.drawEllipse(centre, size * 0.62, size * 0.62);
    paintSeatMark(painter, runner.colour, centre, size);
}

/// A plain line at the start, and a chequered one at the finish.
void paintGates(QPainter& painter, const QRect& course, int square)
{
    const Theme& theme = Theme::current();
    painter.fillRect(course.left() - 1, course.top(), 2, course.height(), theme.quietInk);
    for (int row = 0; row < course.height() / square; ++row)
        painter.fillRect(course.right() + 1 - row % 2 * square, course.top() + row * square, square, square,
                         theme.quietInk);
}

} // namespace

class ProgressStrip::Lane : public QLabel {
public:
    explicit Lane(QWidget* parent) : QLabel(parent) { setTextFormat(Qt::PlainText); }

    void present(const Runner& runner)
    {
        setText(Words::facts({runner.name, countOf(runner), runner.state}));
        if (std::exchange(m_state, runner.state) != runner.state && !runner.state.isEmpty() && isVisible())
            announce(this, text());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}

private:
    QString m_state;
};

ProgressStrip::ProgressStrip(Size size) : m_size(size)
{
    setAccessibleName(tr("Progress"));
    for (int seat = 0; seat < mostSeats; ++seat)
        m_lanes.push_back(new Lane(this));
}

void ProgressStrip::present(const SeatView& view)
{
    const bool racing = view.table.phase == RacePhase::Racing;
    std::vector<Runner> runners;
    for (const SeatState& seat : view.table.seats) {
        const int blanks = racing ? seat.blanks() : 0;
        runners.push_back(
            {.name = seat.id == view.self ? RaceWords::ownName(seat.profile) : RaceWords::name(seat.profile),
             .colour = view.table.colourOf(seat.id),
             .written = std::clamp(seat.filledBlanks(), 0, blanks),
             .blanks = blanks,
             .state = racing ? stateOf(seat) : QString(),
             .finished = seat.status == SeatStatus::Finished,
             .own = seat.id == view.self});
        if (m_size == Size::Filling && racing && runners.back().finished)
            runners.back().state = Words::facts(
                {RaceWords::place(placeOfFinisher(seat, view.table)), Words::clock(seat.stoppedAt)});
    }
    present(runners);
}

void ProgressStrip::present(const std::vector<Runner>& runners)
{
    const std::size_t before = m_runners.size();
    m_runners = runners;
    m_runners.resize(std::min(runners.size(), m_lanes.size()));
    for (std::size_t index = 0; index < m_runners.size(); ++index)
        m_lanes[index]->present(m_runners[index]);
    if (before != m_runners.size()) {
        updateGeometry();
        arrange();
    }
    update();
}

QString ProgressStrip::stateOf(const SeatState& seat)
{
    if (seat.status == SeatStatus::Finished)
        //: States of a seat in the strip under the board, with room for about 18 letters. %1 is a time.
        return tr("Finished %1").arg(Words::clock(seat.stoppedAt));
    if (seat.status == SeatStatus::Disqualified)
        return tr("Disqualified");
    if (seat.presence == SeatPresence::Left)
        //: The player has left the table.
        return tr("Left");
    if (seat.status == SeatStatus::Resigned)
        return tr("Resigned");
    if (seat.status == SeatStatus::TimedOut)
        //: The player is out of the race for giving no input.
        return tr("Out: idle");
    return seat.presence == SeatPresence::Away ? tr("Connection lost") : QString();
}

QSize ProgressStrip::sizeHint() const
{
    const int lane = std::clamp(window()->height() / 32, 20, zoomed(48));
    return {464, lane * std::max(fewestSeats, static_cast<int>(m_runners.size()))};
}

QSize ProgressStrip::minimumSizeHint() const
{
    return {240, m_size == Size::Filling ? sizeHint().height() : foldedStripHeight};
}

void ProgressStrip::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ProgressStrip::arrange()
{
    const int count = static_cast<int>(m_runners.size());
    for (int index = 0; index < mostSeats; ++index) {
        const int share = std::max(1, count);
        m_lanes[index]->setGeometry(isFolded()
                                        ? QRect(0, 0, width(), height())
                                        : QRect(0, index * height() / share, width(), height() / share));
        m_lanes[index]->setVisible(index < count);
    }
}

void ProgressStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_runners.empty())
        return;
    if (m_size == Size::Filling)
        paintLarge(painter);
    else if (isFolded())
        paintFolded(painter);
    else
        paintLanes(painter);
}

void ProgressStrip::paintLanes(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const int lane = height() / static_cast<int>(m_runners.size());
    const int pixels = std::min(lane * 62 / 100, std::clamp(width() / 36, zoomed(13), zoomed(18)));
    const int mark = std::min(lane * 68 / 100, pixels * 3 / 2);
    const QFontMetrics metrics(stripFont(pixels, true));
    int names = 0;
    for (const Runner& runner : m_runners)
        names = std::max(names, metrics.horizontalAdvance(runner.name) + 4);
    names = std::min(names, width() * 28 / 100);
    const int counts = metrics.horizontalAdvance("00/00");
    const QRect course(names + mark, 0, width() - names - counts - 2 * mark - 4,
                       lane * static_cast<int>(m_runners.size()));

    paintGates(painter, course, std::max(3, lane / 6));
    QRect line(0, 0, width(), lane);
    for (const Runner& runner : m_runners) {
        const qreal thickness = std::max(5, mark / 3);
        QRectF bar(course.left(), QRectF(line).center().y() - thickness / 2, course.width(), thickness);
        const QPointF head = placeOn(bar, runner);
        paintPanel(painter, bar, theme.border, theme.border);
        bar.setRight(head.x());
        painter.fillRect(bar, seatColour(runner.colour));
        paintLine(painter, QRect(0, line.top(), names, lane), runner.name, stripFont(pixels, runner.own),
                  theme.ink);
        paintLine(painter, line, countOf(runner), stripFont(pixels, runner.own), verdictInk(runner),
                  Qt::AlignRight);
        if (!runner.state.isEmpty()) {
            // On the side of the runner that has more room.
            const int room = qRound(std::max(head.x() - course.left(), course.right() - head.x())) - mark;
            const int width = std::min(room, metrics.horizontalAdvance(runner.state) + pixels);
            const int left =
                head.x() > course.center().x() ? course.left() + mark : course.right() - mark - width;
            const QRect sign(left, line.top() + (lane - metrics.height()) / 2, width, metrics.height());
            painter.fillRect(sign, theme.window);
            paintLine(painter, sign, runner.state, stripFont(pixels, true), verdictInk(runner),
                      Qt::AlignHCenter);
        }
        paintRunner(painter, runner, head, mark);
        line.translate(0, lane);
    }
}

/// Each lane has its words above a thick track.
void ProgressStrip::paintLarge(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const int pitch = height() / static_cast<int>(m_runners.size());
    const int lane = std::min({pitch, height() / 3, width() / 6});
    const QFont font = stripFont(std::max(12, lane * 36 / 100), true);
    const int mark = lane * 42 / 100;
    int top = (pitch - lane) / 2;
    for (const Runner& runner : m_runners) {
        const QRect words(0, top, width(), lane / 2);
        const int verdict =
            paintLine(painter, words, runner.state.isEmpty() ? countOf(runner) : runner.state, font,
                      runner.state.isEmpty() ? theme.ink : verdictInk(runner), Qt::AlignRight);
        paintLine(painter, words.adjusted(0, 0, -verdict - mark, 0), runner.name, font, theme.ink);
        const QRect course(mark * 2 / 3, words.bottom() + lane / 12, width() - mark * 4 / 3, lane * 28 / 100);
        const QPointF head = placeOn(course, runner);
        painter.fillRect(course, theme.border);
        painter.fillRect(QRectF(course.topLeft(), QPointF(head.x(), course.bottom() + 1)),
                         seatColour(runner.colour));
        paintGates(painter, course, std::max(3, course.height() / 4));
        paintRunner(painter, runner, head, mark);
        top += pitch;
    }
}

void ProgressStrip::paintFolded(QPainter& painter) const
{
    constexpr int mark = 11;
    const Theme& theme = Theme::current();
    const QRect course(mark, 1, width() - 2 * mark, height() / 2 - 2);
    const QRectF track(course.left(), QRectF(course).center().y() - 2, course.width(), 4);
    paintPanel(painter, track, theme.border, theme.border);
    paintGates(painter, course, 3);
    QRect legend(0, height() / 2, width() / static_cast<int>(m_runners.size()), height() / 2);
    for (const Runner& runner : m_runners) {
        paintSeatMark(painter, runner.colour, QPointF(legend.left() + 5, QRectF(legend).center().y()), 9);
        QRect words = legend.adjusted(13, 0, -8, 0);
        const QString verdict = runner.finished          ? QStringLiteral("✓")
                                : runner.state.isEmpty() ? countOf(runner)
                                                         : QStringLiteral("✕");
        const QFont name = stripFont(11, runner.own);
        const int room = words.width() - QFontMetrics(stripFont(11, false)).horizontalAdvance(verdict) - 4;
        words.setLeft(words.left() + 4 +
                      paintLine(painter, QRect(words.topLeft(), QSize(room, words.height())), runner.name,
                                name, theme.ink));
        paintLine(painter, words.adjusted(0, 0, 4, 0), verdict, stripFont(11, false), verdictInk(runner));
        legend.translate(legend.width(), 0);
    }
    // The player's own mark lies on top.
    for (const bool own : {false, true})
        for (const Runner& runner : m_runners)
            if (runner.own == own)
                paintRunner(painter, runner, placeOn(track, runner), mark);
}

} // namespace ninegrid
