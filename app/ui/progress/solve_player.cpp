#include "app/ui/progress/solve_player.h"

#include "app/text/words.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/charts/solve_chart.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"

#include <QGridLayout>
#include <QSlider>

namespace ninegrid {

SolvePlayer::SolvePlayer(const SolveReview& review, std::optional<std::chrono::seconds> par)
    : m_replay(review.replay),
      m_grid(new QGridLayout(this)),
      m_board(new BoardWidget),
      m_chart(new SolveChart(review, par)),
      //: The title of a chart. Keep the ×, which is the mark that the chart draws.
      m_legend(makeLabel(par ? tr("Right cells; stalls are shaded, × is a mistake, dashes are par")
                             : tr("Right cells; stalls are shaded, × is a mistake"),
                         TextStyle::Quiet)),
      m_slider(new QSlider(Qt::Horizontal)),
      m_clock(makeLabel(Words::clock(m_replay.end()), TextStyle::Strong)),
      m_play(Button::iconOnly(Icon::Play, QString(), Button::Kind::Normal)),
      m_playback(*m_slider, *m_play, m_replay.end() - m_replay.start())
{
    m_board->leaveRoomForNumbers();
    m_clock->setWordWrap(false);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_slider->setAccessibleName(tr("Moment of the solve"));
    m_legend->setFont(scaledFont(0.85));
    m_legend->setAlignment(Qt::AlignCenter);
    m_legend->setContentsMargins(0, 8, 0, 0);

    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(0);
    m_grid->addWidget(m_board, 0, 0, 1, 3);
    m_grid->addWidget(m_legend, 1, 0, 1, 3);
    m_grid->addWidget(m_chart, 2, 1);
    m_grid->addWidget(m_play, 3, 0);
    m_grid->addWidget(m_slider, 3, 1);
    m_grid->addWidget(m_clock, 3, 2);
    m_grid->setRowStretch(0, 1);
    setFocusProxy(m_slider);

    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        const auto time = value == m_slider->maximum() ? m_replay.end()
                                                       : m_replay.start() + std::chrono::milliseconds(value);
        present(time, m_replay.frameAt(time));
        emit wound();
    });
    present(m_replay.end(), m_replay.frames().back());
}

void SolvePlayer::showFrame(std::size_t index, const Overlay& overlay)
{
    const Replay::Frame& frame = m_replay.frames()[index];
    const QSignalBlocker quiet(m_slider);
    m_playback.stopAt(frame.at - m_replay.start());
    present(frame.at, frame, overlay);
}

void SolvePlayer::present(std::chrono::milliseconds time, const Replay::Frame& frame, const Overlay& overlay)
{
    m_board->setView({.sheet = frame.sheet, .errors = frame.wrong, .overlay = overlay});
    m_chart->setCursorTime(time);
    m_clock->setText(Words::clock(time));
    m_slider->setAccessibleDescription(m_clock->text());
}

void SolvePlayer::hideEvent(QHideEvent* /*event*/)
{
    m_playback.stop();
}

void SolvePlayer::resizeEvent(QResizeEvent* /*event*/)
{
    m_grid->setColumnMinimumWidth(
        2, m_clock->fontMetrics().horizontalAdvance(Words::clock(m_replay.end()) + u'0'));
    // The knob's centre runs along the chart's time axis.
    const int knob = m_playback.knobInset();
    m_chart->setContentsMargins(knob, 0, knob, 0);
    // In a low window the board needs the height more.
    m_chart->setFixedHeight(height() / 9);
    m_chart->setVisible(height() > 400);
    m_legend->setVisible(height() > 400);
}

} // namespace ninegrid
