#include "app/ui/solo/solo_page.h"

#include "app/formats/write/challenge.h"
#include "app/storage/dates.h"
#include "app/text/places.h"
#include "app/text/race_words.h"
#include "app/text/review_words.h"
#include "app/text/rule_words.h"
#include "app/text/words.h"
#include "app/ui/board/board_widget.h"
#include "app/ui/hints/play_hints.h"
#include "app/ui/play/status_line.h"
#include "app/ui/solo/finish_panel.h"
#include "app/ui/solo/ghost_strip.h"
#include "app/ui/solo/pause_cover.h"
#include "app/ui/solo/window_watch.h"
#include "app/ui/widgets/announce.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/date_watch.h"
#include "app/ui/widgets/labels.h"
#include "core/logic/grade.h"
#include "core/logic/par.h"
#include "core/review/replay.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ninegrid {

SoloPage::SoloPage(SoloController& controller, SettingsStore& settings)
    : m_controller(controller),
      m_settings(settings),
      m_hints(new PlayHints(*this,
                            [this] {
                                const SoloGame& game = m_controller.game();
                                return HintQuestion{game.sheet().digits(), game.puzzle().solution(),
                                                    game.history().entryOrder(), true};
                            })),
      m_finish(new FinishPanel(action(PlayAction::Undo), action(PlayAction::Redo))),
      m_pauseCover(new PauseCover(controller.clock())),
      m_ghost(new GhostStrip)
{
    place(Slot::Strip, m_ghost);
    place(Slot::Cover, m_pauseCover);
    place(Slot::Summary, m_finish);

    connect(m_pauseCover, &PauseCover::resumeRequested, this, [this] { m_controller.setPaused(false); });
    connect(m_pauseCover, &PauseCover::sizeChanged, this, &PlayArea::arrangeLater);
    connect(m_finish, &FinishPanel::challengeRequested, this, &SoloPage::challengeBack);
    connect(m_finish, &FinishPanel::lessonRequested, this, &SoloPage::lessonRequested);
    connect(m_finish, &FinishPanel::reviewRequested, this, &SoloPage::reviewRequested);
    connect(m_finish, &FinishPanel::calendarRequested, this, &SoloPage::calendarRequested);
    connect(m_finish, &FinishPanel::nextRequested, this, [this] {
        m_controller.deal(m_controller.game().info().level, Leaning::Any, m_controller.nextVariant());
    });
    connect(&controller, &SoloController::gameReplaced, this, [this] { m_firstGame = false; });
    connect(&controller, &SoloController::gameReplaced, this, &SoloPage::showGame);
    connect(&controller, &SoloController::sheetChanged, this, &SoloPage::answerChange);
    connect(m_hints, &PlayHints::hintCounted, this, &SoloPage::countHelp);
    connect(m_hints, &PlayHints::rewindRequested, &controller, &SoloController::rewind);
    connect(m_hints, &PlayHints::lessonRequested, this, &SoloPage::lessonRequested);
    connect(&controller, &SoloController::stateChanged, this, &SoloPage::showState);
    connect(&controller, &SoloController::renamed, this, &SoloPage::showCaption);
    connect(&settings, &SettingsStore::changed, this, [this](const Settings& now) {
        applySettings(now);
        m_controller.applySettings(now);
        showCaption();
    });
    connectActions();
    connectWindow();

    applySettings(settings.current());
    showGame(std::nullopt);
    controller.applySettings(settings.current());
}

void SoloPage::connectActions()
{
    connect(this, &PlayArea::moveRequested, &m_controller, &SoloController::play);
    connect(this, &PlayArea::selectionChanged, &m_controller, &SoloController::select);
    connect(action(PlayAction::Undo), &QAction::triggered, this, &SoloPage::stepBack);
    connect(action(PlayAction::Redo), &QAction::triggered, this, &SoloPage::stepForward);
    connect(action(PlayAction::Pause), &QAction::triggered, this, [this] {
        if (m_controller.isPaused())
            m_pauseCover->goOn();
        else
            m_controller.setPaused(true);
    });
    connect(action(PlayAction::RevealCell), &QAction::triggered, this, &SoloPage::revealCell);
    connect(action(PlayAction::GiveUp), &QAction::triggered, this, &SoloPage::offerSolution);
    connect(action(PlayAction::Check), &QAction::triggered, this, &SoloPage::check);
    connect(this, &PlayArea::moveRequested, this, [this](const Move& move) {
        const auto* all = std::get_if<moves::NoteAll>(&move);
        if ((all && all->live) || std::holds_alternative<moves::SetLiveNotes>(move))
            m_settings.edit([all](Settings& now) { now.liveNotes = all != nullptr; });
    });
}

void SoloPage::connectWindow()
{
    auto* watch = new WindowWatch(this);
    connect(&m_controller, &SoloController::stateChanged, watch, &WindowWatch::probe);
    connect(watch, &WindowWatch::seenChanged, &m_controller, &SoloController::setSeen);
    connect(watch, &WindowWatch::windowGone, this, [this] { m_controller.setPaused(true); });
    connect(watch, &WindowWatch::focusLost, this, [this] {
        if (m_settings.current().pauseOnFocusLoss)
            m_controller.setPaused(true);
    });
}

WindowWatch* SoloPage::watchOther(QWidget* page)
{
    auto* watch = new WindowWatch(page);
    connect(&m_controller, &SoloController::stateChanged, watch, &WindowWatch::probe);
    return watch;
}

QString SoloPage::title() const
{
    const SoloGame& game = m_controller.game();
    const QString level = Words::level(game.info().level, game.puzzle().layout());
    if (m_controller.finish())
        return tr("%1 – Solved").arg(level);
    return m_controller.isPaused() ? tr("%1 – Paused").arg(level) : level;
}

void SoloPage::restart()
{
    if (m_controller.finish()) {
        m_controller.open(m_controller.game().puzzle());
        return;
    }
    const Sheet before = m_controller.game().sheet();
    m_controller.setPaused(false);
    m_controller.play(moves::Restart{});
    if (m_controller.game().sheet() != before)
        mention(Notice::Tone::Info, tr("The board is cleared. The clock runs on."),
                {tr("Undo"), [this] { m_controller.undo(); }});
}

void SoloPage::mention(Notice::Tone tone, const QString& text, Notice::Step step)
{
    m_hints->dismiss();
    notice()->tell(tone, text, std::move(step));
}

void SoloPage::showGame(const std::optional<Grid>& left)
{
    m_par.clear();
    m_difficulty.clear();
    watchDate();
    showCaption();
    m_grading.run(
        [givens = m_controller.game().puzzle().givens()] {
            return std::pair(shownPar(givens), grade(givens).difficulty);
        },
        [this](const std::pair<std::optional<std::chrono::seconds>, Difficulty>& result) {
            m_par = result.first ? ReviewWords::par(*result.first) : QString();
            if (!m_controller.game().puzzle().layout().isAsDrawn())
                m_difficulty = ReviewWords::difficulty(result.second);
            showCaption();
        });
    m_finish->hide();
    m_pauseCover->hide();
    m_movesLookedBack = 0;
    m_hints->dismiss();
    setRules(m_controller.game().puzzle().layout());
    showState();
    answerChange();
    if (isVisible())
        setFocus();
    if (!notice()->warns())
        introduceGame(left);
}

void SoloPage::watchDate()
{
    delete std::exchange(m_date, nullptr);
    if (!m_controller.game().info().daily)
        return;
    m_date = new DateWatch(this, m_controller.clock());
    connect(m_date, &DateWatch::changed, this, &SoloPage::showCaption);
}

void SoloPage::introduceGame(const std::optional<Grid>& left)
{
    const Layout& layout = m_controller.game().puzzle().layout();
    const RuleWords::Statement statement = RuleWords::statementOf(layout);
    // A setter's words stand beside the board, and a notice would only cover them.
    const QString rules =
        m_controller.hasNewRules() && !statement.isSetters() ? statement.knownRules : QString();
    if (statement.isSetters()) {
        notice()->withdraw({Notice::Topic::HelpOffer});
        announce(
            this,
            QStringList{statement.title, statement.byline, statement.settersRules, statement.knownRules}.join(
                u'\n'));
    }
    if (left) {
        const auto goBack = [this, givens = *left] {
            if (!m_controller.resume(givens))
                mention(Notice::Tone::Problem, tr("That game is gone, or open in another window."));
        };
        mention(Notice::Tone::Info, (rules + u'\n' + tr("Your last game is kept.")).trimmed(),
                {tr("Go back to it"), goBack});
    } else if (!rules.isEmpty()) {
        mention(Notice::Tone::Info, rules);
    }
}

void SoloPage::showCaption()
{
    const GameInfo& info = m_controller.game().info();
    QString daily;
    if (info.daily) {
        const QDate date = toQDate(*info.daily);
        //: Today's daily puzzle. Keep it very short.
        daily = date == m_controller.today() ? tr("Daily") : QLocale().toString(date, QLocale::ShortFormat);
    }
    // A newcomer's first screen has nothing that needs explaining, and a first win nothing to live up to.
    const bool plain = (m_firstGame && !m_settings.current().howToPlayOffered) ||
                       (m_controller.finish() && m_controller.finish()->firstWin);
    // Whoever hides the clock wants no time to beat either.
    const QString par = plain || m_settings.current().hideClock ? QString() : m_par;
    status()->setCaption(
        Words::level(info.level, m_controller.game().puzzle().layout()),
        Words::facts({QString::fromStdString(info.name), daily, par, plain ? QString() : m_difficulty}));
}

void SoloPage::showState()
{
    using Stage = PlayView::Stage;
    const SoloGame& game = m_controller.game();
    const bool paused = m_controller.isPaused();
    const std::optional<FinishReport>& finish = m_controller.finish();
    const std::size_t position = game.history().position() - m_movesLookedBack;
    const Sheet& sheet = game.history().sheetAt(position);

    setSelection(game.selection());
    setView({.stage = finish   ? Stage::Finished
                      : paused ? Stage::Hidden
                               : Stage::Playing,
             .sheet = sheet,
             .clashes = clashingCells(sheet.digits()),
             .errors = finish ? sheet.digits().differingFrom(game.puzzle().solution())
                              : game.checkedErrors() | game.checkedNotes(),
             .canUndo = position > 0,
             .canRedo = position < game.history().moves().size(),
             .looksBack = finish.has_value()});
    showCostOfHints();
    status()->setClock(m_settings.current().hideClock && !finish ? QString()
                                                                 : Words::clock(m_controller.tally().time));
    m_ghost->follow(game, m_controller.tally().time);
    action(PlayAction::Pause)->setChecked(paused);
    action(PlayAction::Pause)->setEnabled(!finish);

    if (paused == m_pauseCover->isHidden()) {
        notice()->dismiss();
        if (paused)
            m_pauseCover->present(m_controller.awaitsGhostRace() ? game.info().ghost : std::nullopt);
        else
            m_pauseCover->hide();
    }
    if (finish && m_finish->isHidden()) {
        showCaption();
        m_finish->present(*finish, game.puzzle().givens());
        const Timeline& timeline = game.timeline();
        m_finish->setReviewable(!timeline.isFull() && !timeline.endsWithTakeOver());
        if (!finish->recalled)
            board()->celebrate(game.selection().cursor());
    }
    QWidget* const inPlay = paused ? static_cast<QWidget*>(m_pauseCover) : board();
    if (QWidget* next = finish ? m_finish->nextButton() : inPlay; next != focusProxy()) {
        setFocusProxy(next);
        if (!isHidden())
            setFocus();
    }
    if (std::exchange(m_title, title()) != title())
        emit titleChanged();
}

void SoloPage::showCostOfHints()
{
    const bool costs = m_controller.game().qualifiesForBestTime();
    const QString cost = tr("A hint would rule out a best time.");
    const QString name = withKey(action(PlayAction::Hint)->text(), Qt::Key_H);
    action(PlayAction::Hint)->setToolTip(costs ? name + u'\n' + cost : name);
    const bool begun = m_controller.game().history().canUndo();
    setFootnote(costs && begun && !m_settings.current().hintUsed ? cost : QString());
}

void SoloPage::challengeBack()
{
    const SoloGame& game = m_controller.game();
    std::optional<Ghost> ghost = Replay({game.puzzle(), game.timeline(), m_controller.tally().time}).ghost();
    if (!ghost) {
        mention(Notice::Tone::Problem, tr("This game was too long to be put into a link."));
        return;
    }
    ghost->name = RaceWords::playerName(m_settings.current().playerName).toStdString();
    QGuiApplication::clipboard()->setText(
        Challenge{game.puzzle().givens(), game.info().level, *ghost}.link());
    //: %1 is the name of the player who sent a challenge.
    mention(Notice::Tone::Success, tr("A link with your run is copied. Send it to %1.")
                                       .arg(QString::fromStdString(game.info().ghost->name)));
}

void SoloPage::answerChange()
{
    const SoloGame& game = m_controller.game();
    if (game.sheet().digits().blanks().empty() && game.phase() != SoloGame::Phase::Solved)
        notice()->tell(Notice::Tone::Problem, tr("The grid is full, but not right yet."),
                       {action(PlayAction::Check)->iconText(), [this] { check(); }});
    else
        notice()->dismiss();
}

void SoloPage::check()
{
    m_controller.check();
    const int wrong = m_controller.game().checkedErrors().size();
    const int lacking = m_controller.game().checkedNotes().size();
    QString found = tr("Every digit on the board is right.");
    if (wrong > 0)
        found = tr("%n wrong digit(s), struck through.", nullptr, wrong);
    else if (lacking > 0)
        //: %1 is a cell: "row 3, column 5". Other such cells are marked on the board.
        found = tr("Your digits are right, but the notes in %1 lack its digit.")
                    .arg(Places::cellInFull(m_controller.game().checkedNotes().first()));
    mention(wrong + lacking == 0 ? Notice::Tone::Success : Notice::Tone::Problem,
            found + '\n' + tr("Mistakes so far: %1").arg(m_controller.tally().mistakes));
}

void SoloPage::countHelp(Timeline::Event help)
{
    m_controller.countHelp(help);
    m_settings.edit([](Settings& now) { now.hintUsed = true; });
}

void SoloPage::revealCell()
{
    const Cell cell = selection().cursor();
    const Digit digit = *m_controller.game().puzzle().solution()[cell];
    if (sheet().givens().contains(cell)) {
        mention(Notice::Tone::Info,
                tr("That digit is given. Select the cell that you want to have revealed."));
        return;
    }
    const bool wasRight = sheet().digits()[cell] == digit;
    countHelp(wasRight ? Timeline::Event::Confirm : Timeline::Event::Reveal);
    requestWrite({cell, digit});
    if (!m_controller.finish())
        //: %1 is a digit.
        mention(Notice::Tone::Info, (wasRight ? tr("Your %1 is right. That counts as a hint.")
                                              : tr("This cell holds %1. That counts as a hint."))
                                        .arg(digit.value()));
}

void SoloPage::offerSolution()
{
    mention(Notice::Tone::Info, tr("Give up, and see the solution? It counts as a hint."),
            {tr("Show the solution"), [this] {
                 countHelp(Timeline::Event::Solution);
                 emit solutionRequested();
             }});
}

void SoloPage::stepBack()
{
    if (m_controller.finish())
        ++m_movesLookedBack;
    m_controller.undo();
}

void SoloPage::stepForward()
{
    if (m_controller.finish())
        --m_movesLookedBack;
    m_controller.redo();
}

} // namespace ninegrid
