#include "app/race/review/replay_page.h"

#include "app/race/review/progress_chart.h"
#include "app/race/review/replay_boards.h"
#include "app/theme/flat_style.h"
#include "app/theme/zoom.h"
#include "app/widgets/announce.h"
#include "app/widgets/button.h"
#include "app/widgets/labels.h"
#include "app/words/words.h"

#include <QBoxLayout>
#include <QSlider>
#include <QStyle>

#include <algorithm>
#include <limits>

namespace ninegrid {
namespace {

/// Any race, however long, plays back in this many frames.
constexpr int replayFrames = 400;
constexpr std::chrono::milliseconds replayFrameTime{50};

int sliderValue(RaceTime time)
{
    return static_cast<int>(std::min<RaceTime::rep>(time.count(), std::numeric_limits<int>::max() / 2));
}

} // namespace

ReplayPage::ReplayPage(const RaceRecord& record, const RaceReview& review)
    : Page(tr("Replay"), Body::Filling),
      m_boards(new ReplayBoards(record, review)),
      m_chart(new ProgressChart(record, review)),
      m_slider(new QSlider(Qt::Horizontal)),
      m_clock(makeLabel({}, TextStyle::Heading)),
      m_play(Button::iconOnly(Icon::Play, {}, Button::Kind::Primary))
{
    for (int racer = 0; racer < std::ssize(record.racers); ++racer)
        for (const RaceReview::Slip& slip : review.slips(racer))
            m_slips.push_back(slip.at);
    std::ranges::sort(m_slips);

    auto* next = new Button(tr("Next mistake"), Icon::Next);
    next->setMinimumWidth(touchTarget);
    next->setEnabled(!m_slips.empty());
    next->setToolTip(tr("Wrong digits are marked. A yellow cell held one earlier."));
    m_clock->setWordWrap(false);
    m_slider->setAccessibleName(tr("Moment of the race"));
    m_slider->setRange(0, sliderValue(record.result.length));
    m_slider->setSingleStep(1000);
    m_slider->setPageStep(10'000);
    m_slider->setValue(m_slider->maximum());

    header()->addWidget(m_clock);
    header()->addSpacing(4);
    header()->addWidget(m_play);
    header()->addWidget(next);
    // The knob's centre runs along the chart's time axis.
    auto* under = new QHBoxLayout;
    const int knob = m_slider->style()->pixelMetric(QStyle::PM_SliderLength) / 2;
    under->setContentsMargins(m_chart->axisMargins().left() - knob, 0, m_chart->axisMargins().right() - knob,
                              0);
    body()->setSpacing(0);
    body()->addWidget(m_boards, 1);
    body()->addSpacing(6);
    body()->addWidget(m_chart);
    body()->addLayout(under);
    under->addWidget(m_slider);
    setFocusProxy(m_slider);

    m_frames.setInterval(replayFrameTime);
    connect(&m_frames, &QTimer::timeout, this, [this] {
        m_slider->setValue(m_slider->value() + m_slider->maximum() / replayFrames + 1);
        setPlaying(m_slider->value() < m_slider->maximum());
    });
    connect(m_play, &Button::clicked, this, [this] {
        if (m_slider->value() == m_slider->maximum())
            m_slider->setValue(0);
        setPlaying(!m_frames.isActive());
    });
    connect(next, &Button::clicked, this, &ReplayPage::windToNextSlip);
    connect(m_slider, &QSlider::actionTriggered, this, [this] { setPlaying(false); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) { present(RaceTime(value)); });
    setPlaying(false);
    present(record.result.length);
}

void ReplayPage::present(RaceTime time)
{
    m_boards->present(time);
    m_chart->setCursorTime(time);
    m_clock->setText(Words::clock(time));
    m_slider->setAccessibleDescription(m_clock->text());
}

void ReplayPage::setPlaying(bool playing)
{
    //: Buttons that start and stop the replay.
    const QString name = playing ? tr("Pause") : tr("Play");
    if (m_play->accessibleName() == name)
        return;
    m_play->setIcon(themedIcon(playing ? Icon::Pause : Icon::Play));
    m_play->setAccessibleName(name);
    m_play->setToolTip(name);
    if (playing)
        m_frames.start();
    else
        m_frames.stop();
}

void ReplayPage::windToNextSlip()
{
    setPlaying(false);
    const auto next = std::ranges::upper_bound(m_slips, RaceTime(m_slider->value()));
    m_slider->setValue(sliderValue(next == m_slips.end() ? m_slips.front() : *next));
    announce(this, m_clock->text());
}

void ReplayPage::hideEvent(QHideEvent* /*event*/)
{
    setPlaying(false);
}

void ReplayPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    // The chart grows into what the boards cannot use, up to a third of the page.
    const int headerAndSlider = zoomed(100);
    const int least = std::max(72, (height() - zoomed(360)) / 3);
    const QSize rest = room() - QSize(0, headerAndSlider + least);
    m_chart->setFixedHeight(std::min(least + rest.height() - m_boards->heightIn(rest), height() / 3));
}

} // namespace ninegrid
