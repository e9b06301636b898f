#include "app/ui/window/progress_pages.h"

#include "app/storage/stores.h"
#include "app/text/race_words.h"
#include "app/ui/progress/calendar_page.h"
#include "app/ui/progress/solve_review_page.h"
#include "app/ui/progress/solved_page.h"
#include "app/ui/progress/statistics_page.h"
#include "app/ui/solo/solo_page.h"
#include "app/ui/window/navigator.h"

namespace ninegrid {

ProgressPages::ProgressPages(Navigator& pages, Stores& stores, SoloController& solo, SoloPage& soloPage)
    : m_pages(pages), m_stores(stores), m_solo(solo)
{
    connect(&pages, &Navigator::currentChanged, &m_analysis, &Background::cancel);
    connect(&solo, &SoloController::gameReplaced, &m_analysis, &Background::cancel);
    connect(&soloPage, &SoloPage::reviewRequested, this, [this] {
        const SoloGame& game = m_solo.game();
        analyse({game.puzzle(), game.timeline(), m_solo.tally().time, m_solo.finish()->isAided()});
    });
    connect(&soloPage, &SoloPage::calendarRequested, this, &ProgressPages::showCalendar);
}

void ProgressPages::showStatistics()
{
    auto* page = new StatisticsPage(m_stores.records, m_stores.clock);
    connect(page, &StatisticsPage::dailyRequested, &m_solo, &SoloController::openDaily);
    connect(page, &StatisticsPage::calendarRequested, this, &ProgressPages::showCalendar);
    connect(page, &StatisticsPage::solvedRequested, this, &ProgressPages::showSolved);
    connect(page, &StatisticsPage::levelRequested, this, &ProgressPages::levelRequested);
    m_pages.visit(page);
}

void ProgressPages::showSolved()
{
    auto* page = new SolvedPage(m_stores.records);
    connect(page, &SolvedPage::reviewRequested, this, &ProgressPages::reviewFinish);
    m_pages.visit(page);
}

void ProgressPages::showCalendar()
{
    auto* page = new CalendarPage(m_stores.records, m_stores.clock);
    connect(page, &CalendarPage::dayChosen, &m_solo, &SoloController::openDailyOf);
    m_pages.visit(page);
}

void ProgressPages::review(const TimedSolve& solve)
{
    // A review gives the puzzle away, while the clock of that other game stands still.
    if (m_solo.isUnderWay(solve.puzzle.givens()))
        emit failed(tr("This puzzle is among your unfinished games. Finish or delete that game first."));
    else
        analyse(solve);
}

void ProgressPages::reviewFinish(const SolvedGame& finish)
{
    if (const std::optional<TimedSolve> solve = m_stores.records.solveOf(finish))
        review(*solve);
    else if (finish.techniques)
        emit failed(tr("The file with this game's moves is missing or damaged, so the game has no review."));
    else
        emit failed(tr("The moves of this game were not kept, so it has no review."));
}

void ProgressPages::analyse(const TimedSolve& solve)
{
    m_analysis.run(
        [solve] { return ReviewedSolve::of(solve); },
        [this](ReviewedSolve reviewed) {
            auto* page = new SolveReviewPage(std::move(reviewed),
                                             RaceWords::playerName(m_stores.settings.current().playerName));
            connect(page, &SolveReviewPage::practiceRequested, this, &ProgressPages::practiceRequested);
            m_pages.visit(page);
        });
}

} // namespace ninegrid
