#include "app/ui/race/racing/race_page.h"

#include "app/session/race_session.h"
#include "app/storage/settings.h"
#include "app/text/failure_words.h"
#include "app/text/places.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/hints/play_hints.h"
#include "app/ui/play/countdown.h"
#include "app/ui/play/progress_strip.h"
#include "app/ui/play/status_line.h"
#include "app/ui/race/racing/host_powers.h"
#include "app/ui/race/racing/news_panel.h"
#include "app/ui/race/racing/sideline.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/notice.h"

#include <QApplication>
#include <QBoxLayout>

namespace ninegrid {

using namespace std::chrono_literals;

RacePage::RacePage(RaceSession& session, SettingsStore& settings)
    : m_session(session),
      m_settings(settings),
      m_strip(new ProgressStrip),
      m_news(new NewsPanel),
      m_countdown(new Countdown),
      m_sideline(new Sideline),
      m_hints(new PlayHints(*this, [this] { return askForHint(); })),
      m_resign(new Button({})),
      m_tick(session.clock().makeAlarm([this] { tick(); }))
{
    action(PlayAction::Pause)->setVisible(false);
    place(Slot::Strip, m_strip);
    place(Slot::Cover, m_countdown);
    place(Slot::Summary, m_sideline);
    place(Slot::News, m_news);
    commands()->addWidget(new HostPowers(session, this));
    commands()->addWidget(m_resign);
    applySettings(settings.current());

    connect(&settings, &SettingsStore::changed, this, [this](const Settings& now) {
        applySettings(now);
        tick();
    });
    connect(this, &PlayArea::moveRequested, this, &RacePage::play);
    connect(action(PlayAction::Undo), &QAction::triggered, this, [this] { m_session.undo(); });
    connect(action(PlayAction::Redo), &QAction::triggered, this, [this] { m_session.redo(); });
    connect(m_news, &NewsPanel::urgentNewsCame, this, [this] {
        if (m_playing)
            notice()->dismiss();
    });
    connect(m_resign, &Button::clicked, this, &RacePage::resignOrCancel);
    connect(m_sideline, &Sideline::soloRequested, this, &RacePage::soloRequested);
    connect(m_sideline, &Sideline::leaveRequested, this, &RacePage::leaveRequested);
    connect(&session.player(), &Player::refused, this, &RacePage::flashRefusal);
    connect(&session.player(), &Player::pointed, this, &RacePage::pointAt);
    connect(this, &PlayArea::positionChanged, this, [this] { setOverlay({}); });
    connect(&session, &RaceSession::changed, this, &RacePage::refresh);
    connect(m_hints, &PlayHints::rewindRequested, this, &RacePage::rewind);
    connect(m_hints, &PlayHints::lessonRequested, this, &RacePage::lessonRequested);
    refresh();
}

std::optional<HintQuestion> RacePage::askForHint()
{
    if (m_session.view().me().helpingHand) {
        m_session.player().askWhere();
        return std::nullopt;
    }
    const auto puzzle = Puzzle::from(m_session.view().board->givens);
    if (!puzzle || !m_session.player().useHint())
        return std::nullopt;
    const History& history = *m_session.history();
    return HintQuestion{history.sheet().digits(), puzzle->solution(), history.entryOrder(), true};
}

void RacePage::pointAt(Cell cell)
{
    const bool wrong = m_session.view().wrong.contains(cell);
    // The player may have filled it while the answer was on its way.
    if (sheet().digits()[cell] && !wrong)
        return;
    choose(Selection(cell));
    setOverlay({.pattern = {cell}});
    //: %1 is a cell: "row 3, column 5".
    notice()->tell(Notice::Tone::Info,
                   (wrong ? tr("The digit in %1 is wrong. Erase it first.") : tr("Try %1 next."))
                       .arg(Places::cellInFull(cell)));
}

void RacePage::rewind()
{
    const Grid solution = Puzzle::from(m_session.view().board->givens)->solution();
    while (!m_session.history()->sheet().digits().differingFrom(solution).empty() && m_session.undo()) {
    }
}

void RacePage::play(const Move& move)
{
    const Grid before = m_session.history()->sheet().digits();
    if (m_session.play(move) && m_session.history()->sheet().digits() != before) {
        m_refusals = 0;
        notice()->dismiss();
    }
}

void RacePage::flashRefusal(const MoveRefusal& refusal)
{
    if (refusal.reason == MoveRefusal::Reason::TooManyMoves) {
        notice()->tell(Notice::Tone::Problem, tr("You have used up the moves that one race allows."));
    } else if (!refusal.clashes.empty()) {
        board()->flash(refusal.clashes);
        const Cell other = refusal.clashes.first();
        // Only a sum makes a digit clash with its own cell.
        announce(this, refusal.clashes.contains(refusal.move.cell)
                           ? tr("Refused: it does not fit the cage’s sum.")
                           : tr("Refused: it clashes with row %1, column %2.")
                                 .arg(other.row() + 1)
                                 .arg(other.column() + 1));
        // It is told whether the grid is right or wrong, so it gives nothing away.
        constexpr int refusalsBeforeReminder = 3;
        if (++m_refusals == refusalsBeforeReminder && !m_session.view().me().helpingHand)
            notice()->tell(
                Notice::Tone::Info,
                tr("A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong."));
    }
}

void RacePage::resignOrCancel()
{
    if (m_session.isCountingDown())
        m_session.player().setReady(false);
    else
        notice()->tell(Notice::Tone::Info, tr("Give up this race?"),
                       {tr("Yes, resign"), [this] { m_session.player().resign(); }});
}

void RacePage::showEvent(QShowEvent* /*event*/)
{
    tick();
}

void RacePage::refresh()
{
    const SeatView& view = m_session.view();
    const bool counting = m_session.isCountingDown();
    const bool playing = m_session.phase() == RaceSession::Phase::Racing;
    if (std::exchange(m_playing, playing) != playing || !(counting || m_session.awaitsResult()))
        notice()->dismiss();
    if (playing && std::exchange(m_race, view.race) != view.race) {
        setSelection({});
        m_refusals = 0;
        announce(this, tr("Go!"));
    }
    setAids(view.table.allowsHints() || view.me().helpingHand ? Aids::HintsOnly : Aids::None);
    m_resign->setLabel(counting ? tr("Not ready") : tr("Resign"));
    m_resign->setIcon(themedIcon(counting ? Icon::Close : Icon::Flag));
    m_resign->setVisible(counting || playing);
    m_strip->present(view);
    m_strip->show();
    refreshBoard();
    refreshAlert();
    tick();
}

void RacePage::refreshBoard()
{
    const History* history = m_session.history();
    if (!history || !m_session.awaitsResult()) {
        m_sideline->hide();
        setView({.sheet = Sheet(Grid(plainLayoutOf(m_session.view().table.variant)))});
        return;
    }
    if (m_playing)
        m_sideline->hide();
    else
        m_sideline->present(m_session);
    const CellSet wrong = m_session.view().wrong & history->sheet().entries();
    setView({.stage = m_playing ? PlayView::Stage::Playing : PlayView::Stage::Finished,
             .sheet = history->sheet(),
             .errors = wrong,
             .canUndo = history->canUndo(),
             .canRedo = history->canRedo()});

    if (!(wrong - std::exchange(m_wrong, wrong)).empty())
        announce(this, tr("That digit is wrong."));
}

RacePage::Alert RacePage::alert() const
{
    if (!m_playing)
        return Alert::None;
    if (m_session.player().linkState() == LinkState::HostLost)
        return Alert::HostLost;
    if (m_session.player().linkState() == LinkState::Reconnecting)
        return Alert::Reconnecting;
    return m_session.view().outAt ? Alert::Idle : Alert::None;
}

void RacePage::refreshAlert()
{
    if (std::exchange(m_alert, alert()) == alert())
        return;
    const Notice::Id id{Notice::Topic::Connection};
    const auto stand = [&](Notice::Tone tone, const QString& text, Notice::Step step = {}) {
        notice()->stand({id, tone, text, std::move(step), Notice::Message::Closing::Never});
    };
    notice()->withdraw(id);
    switch (m_alert) {
    case Alert::None: break;
    case Alert::Idle:
        stand(Notice::Tone::Problem,
              tr("Still there? Press a key or click within a minute, or you are out."));
        QApplication::alert(window());
        break;
    case Alert::Reconnecting:
        stand(Notice::Tone::Info, tr("Reconnecting… Play on: your moves will be sent."));
        break;
    case Alert::HostLost:
        stand(Notice::Tone::Problem, FailureWords::hostLost(),
              {tr("Finish solo"), [this] { emit soloRequested(); }});
        break;
    }
}

void RacePage::tick()
{
    const SeatView& view = m_session.view();
    const TableState& table = view.table;
    const HostTime now = m_session.player().hostNow();
    const bool counting = m_session.isCountingDown();
    const bool running = table.phase == RacePhase::Racing && !m_session.isClosed();
    const std::chrono::milliseconds left = (counting ? table.startsAt : table.endsAt) - now;
    const auto wholeLeft = std::max(0s, std::chrono::ceil<std::chrono::seconds>(left));
    const bool urgent = running && isInLastMinute(table, now);

    if (counting && isVisible())
        m_countdown->present(std::max(1, static_cast<int>(wholeLeft.count())));
    else
        m_countdown->hide();
    m_news->present(view, now);

    //: %1 is the longest that a race may last: 15:00.
    const QString limit =
        urgent ? tr("Last minute") : tr("Limit %1").arg(Words::clock(table.rules.longestRace));
    const QString remark = m_alert == Alert::Reconnecting || m_alert == Alert::HostLost ? tr("no connection")
                           : running && table.interrupted                               ? tr("interrupted")
                           : running && table.hinted                                    ? tr("unrated")
                                                                                        : QString();
    const auto watchers = static_cast<int>(table.watchers.size());
    const QString audience =
        watchers > 0 && remark.isEmpty() ? tr("%n watching", nullptr, watchers) : QString();
    status()->setCaption(Words::level(table.level, table.variant),
                         Words::facts({limit, remark, audience, RaceWords::cupRace(table.cup)}));
    const bool counted = running && !m_settings.current().hideClock;
    if (urgent)
        status()->setClock(Words::clock(wholeLeft), StatusLine::Urgency::Urgent);
    else
        status()->setClock(counted ? Words::clock(view.elapsed(now)) : QString());

    // The start and the cap lie whole seconds apart, so the time left changes with the time elapsed.
    const bool ticking = (counting || running) && isVisible() && left > 0ms;
    m_tick->set(ticking ? std::optional(m_session.clock().now() + left - (wholeLeft - 1s)) : std::nullopt);
}

} // namespace ninegrid
