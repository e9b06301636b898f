#include "app/ui/progress/statistics_page.h"

#include "app/storage/dates.h"
#include "app/text/words.h"
#include "app/ui/charts/time_chart.h"
#include "app/ui/charts/trend_chart.h"
#include "app/ui/progress/empty_state.h"
#include "app/ui/progress/statistics_cards.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/choice_row.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/generate/generator.h"

#include <QBoxLayout>
#include <QShowEvent>

namespace ninegrid {
namespace {

constexpr std::ptrdiff_t gamesInTrend = 100;

QStringList allLevelNames()
{
    QStringList names;
    for (const Level level : allLevels)
        names << Words::level(level);
    return names;
}

QStringList allVariantNames()
{
    QStringList names;
    for (const Variant variant : allVariants)
        names << Words::variant(variant);
    return names;
}

QString clockOrDash(std::optional<std::chrono::milliseconds> time)
{
    return time ? Words::clock(*time) : QString("–");
}

/// Adds a figure above its name, and returns the figure's label.
QLabel* addFigure(QHBoxLayout* row, const QString& name)
{
    QLabel* figure = makeLabel({}, TextStyle::Heading);
    figure->setAccessibleDescription(name);
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    for (QLabel* label : {figure, makeLabel(name, TextStyle::Quiet)}) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        column->addWidget(label);
    }
    row->addLayout(column, 1);
    return figure;
}

} // namespace

StatisticsPage::StatisticsPage(SolvedGameStore& records, Clock& clock)
    : Page(tr("Statistics")),
      m_records(&records),
      m_date(new DateWatch(this, clock)),
      m_streak(new StreakCard),
      m_variants(new ChoiceRow(tr("Variant"), allVariantNames())),
      m_levels(new ChoiceRow(tr("Level"), allLevelNames())),
      m_figures(new QWidget),
      m_views(new ChoiceRow(tr("Show"), {tr("Times"), tr("Par"), tr("Mistakes"), tr("Techniques")})),
      m_chart(new TimeChart),
      m_parChart(new TrendChart(tr("Par"), TrendChart::Unit::Percent)),
      m_mistakeChart(new TrendChart(tr("Mistakes"), TrendChart::Unit::Count)),
      m_techniques(new TechniqueTable),
      m_empty(new EmptyState(Icon::Chart, tr("Nothing solved at this level yet"),
                             tr("Finish a puzzle, and your times will appear here.")))
{
    auto* row = new QHBoxLayout(m_figures);
    row->setContentsMargins({});
    //: How many puzzles were solved.
    m_solved = addFigure(row, tr("Solved"));
    //: The best time.
    m_best = addFigure(row, tr("Best"));
    m_median = addFigure(row, tr("Median"));
    m_mistakes = addFigure(row, tr("Mistakes"));
    m_hints = addFigure(row, tr("Hints"));

    auto* card = new Card;
    card->body()->addWidget(m_figures);
    card->body()->addWidget(m_views);
    for (QWidget* view :
         std::initializer_list<QWidget*>{m_chart, m_parChart, m_mistakeChart, m_techniques, m_empty})
        card->body()->addWidget(view, 1);
    auto* solved = new Button(tr("Solved games"), Icon::Trophy);
    header()->addWidget(solved);
    m_streak->offerCalendar();
    body()->addWidget(m_streak);
    body()->addWidget(m_variants);
    body()->addWidget(m_levels);
    body()->addWidget(card, 1);

    connect(m_streak, &StreakCard::playRequested, this, &StatisticsPage::dailyRequested);
    connect(m_streak, &StreakCard::calendarRequested, this, &StatisticsPage::calendarRequested);
    connect(solved, &Button::clicked, this, &StatisticsPage::solvedRequested);
    connect(m_variants, &ChoiceRow::chosen, this, &StatisticsPage::showVariant);
    connect(m_levels, &ChoiceRow::chosen, this, &StatisticsPage::showLevel);
    connect(m_views, &ChoiceRow::chosen, this, &StatisticsPage::showView);
    connect(m_date, &DateWatch::changed, this, &StatisticsPage::showStreak);
    connect(&m_pars, &ParTimes::found, this, &StatisticsPage::showTrends);
}

void StatisticsPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    // In a low window the streak would push the chart out of sight.
    body()->removeWidget(m_streak);
    body()->insertWidget(room().height() < 520 ? -1 : 0, m_streak);
}

void StatisticsPage::showEvent(QShowEvent* event)
{
    showStreak();
    const SolvedGames& book = m_records->bookAsLastRead();
    bool anyVariant = false;
    for (const Variant other : std::span(allVariants).subspan(1)) {
        const bool solved = book.hasSolved(other);
        m_variants->setOffered(static_cast<int>(other), solved);
        anyVariant = anyVariant || solved;
    }
    m_variants->setVisible(anyVariant);
    if (!event->spontaneous() && !book.finishes().empty() &&
        !book.finishes().back().givens.unpacked().layout().isAsDrawn()) {
        const SolvedGame& latest = book.finishes().back();
        m_variants->setCurrent(static_cast<int>(latest.givens.variant().value_or(Variant::Classic)));
        m_levels->setCurrent(static_cast<int>(latest.level));
    }
    showVariant();
}

void StatisticsPage::showStreak()
{
    m_streak->setStreak(m_records->book().streak(toCalendarDate(m_date->today())));
}

Variant StatisticsPage::variant() const
{
    return allVariants.at(static_cast<std::size_t>(m_variants->current()));
}

void StatisticsPage::showVariant()
{
    const bool classic = variant() == Variant::Classic;
    const SolvedGames& book = m_records->bookAsLastRead();
    int offered = 0;
    for (const Level level : allLevels) {
        // A puzzle that was opened can be harder than any that is dealt.
        const bool exists = classic || level <= levelsOf(variant()).back() ||
                            !book.statistics(level, variant()).finishes.empty();
        m_levels->setOffered(static_cast<int>(level), exists);
        offered += exists ? 1 : 0;
    }
    m_levels->setVisible(offered > 1);
    m_views->setOffered(static_cast<int>(View::Par), classic);
    showLevel();
}

void StatisticsPage::showLevel()
{
    const Level level = allLevels.at(static_cast<std::size_t>(m_levels->current()));
    const LevelStatistics statistics = m_records->book().statistics(level, variant());
    const std::vector<SolvedGame>& all = statistics.finishes;
    m_solved->setText(locale().toString(static_cast<qint64>(all.size())));
    m_best->setText(clockOrDash(statistics.best));
    m_median->setText(clockOrDash(statistics.median));
    m_mistakes->setText(locale().toString(statistics.mistakes));
    m_hints->setText(locale().toString(statistics.hints));
    m_chart->setStatistics(statistics);
    m_techniques->present(techniqueCounts(all));
    m_latest.assign(all.end() - std::min(std::ssize(all), gamesInTrend), all.end());
    showTrends();
    showView();
}

void StatisticsPage::showTrends()
{
    std::vector<QDate> dates;
    std::vector<QDate> timedDates;
    TrendChart::Series percents{tr("Time against par")};
    TrendChart::Series mistakes{tr("Mistakes")};
    TrendChart::Series hints{tr("Hints")};
    for (SolvedGame& finish : m_latest) {
        finish.par = m_pars.of(finish);
        dates.push_back(toQDate(finish.date));
        mistakes.values.push_back(finish.tally.mistakes);
        hints.values.push_back(finish.tally.hints);
        if (const std::optional<double> percent = percentOfPar(finish)) {
            timedDates.push_back(dates.back());
            percents.values.push_back(*percent);
        }
    }
    m_parChart->present(timedDates, {percents});
    m_mistakeChart->present(dates, {mistakes, hints});

    notice()->dismiss();
    if (const std::optional<Level> due = levelDue(m_latest, m_records->bookAsLastRead()))
        notice()->tell(Notice::Tone::Success,
                       tr("You are beating par without hints. Ready for the next level?"),
                       {Words::level(*due), [this, due] { emit levelRequested(*due); }});
}

void StatisticsPage::showView()
{
    const bool empty = m_latest.empty();
    const auto shows = [&](View view) { return !empty && m_views->current() == static_cast<int>(view); };
    m_figures->setVisible(!empty);
    m_views->setVisible(!empty);
    m_chart->setVisible(shows(View::Times));
    m_parChart->setVisible(shows(View::Par));
    m_mistakeChart->setVisible(shows(View::Mistakes));
    m_techniques->setVisible(shows(View::Techniques));
    m_empty->setVisible(empty);
}

} // namespace ninegrid
