#include "app/ui/race/result/history_page.h"

#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/charts/rating_chart.h"
#include "app/ui/race/result/record_dialog.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/card.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "net/codec/record_file.h"

#include <QBoxLayout>
#include <QLocale>

namespace ninegrid {

HistoryPage::HistoryPage(std::vector<PastRace> races)
    : Page(tr("Race history")),
      m_races(std::move(races)),
      m_list(new QVBoxLayout),
      m_more(new Button(tr("Show more")))
{
    auto* open = new Button(tr("Open record…"), Icon::Open, Button::Kind::Quiet);
    header()->addWidget(open);
    setFocusProxy(open);
    QVBoxLayout* listed = body();
    if (m_races.empty()) {
        body()->addWidget(
            makeLabel(tr("No races yet. Each one will be listed here with its replay."), TextStyle::Quiet));
    } else {
        const auto [figures, past] = addColumns();
        addRating(*figures);
        addHeadToHead(*figures);
        figures->addStretch();
        listed = past;
        //: The heading of a list of past races.
        listed->addWidget(makeLabel(tr("Races"), TextStyle::Heading));
    }
    m_list->setSpacing(6);
    listed->addLayout(m_list);
    listed->addWidget(m_more);
    listed->addStretch();

    connect(open, &Button::clicked, this, &HistoryPage::chooseFile);
    connect(m_more, &Button::clicked, this, &HistoryPage::listMore);
    listMore();
}

void HistoryPage::completeFrom(const RaceHistory& history)
{
    std::vector<QString> paths;
    paths.reserve(m_races.size());
    for (const PastRace& race : m_races)
        paths.push_back(race.seed && !race.run ? history.recordPath(race) : QString());
    if (std::ranges::all_of(paths, &QString::isEmpty))
        return;
    m_completing.run(
        [races = m_races, paths](const Background::Watch& watch) {
            std::vector<PastRace> completed = races;
            for (std::size_t index = 0; index < paths.size() && watch(0); ++index) {
                if (paths[index].isEmpty())
                    continue;
                PastRace& race = completed[index];
                if (const auto record = readRecordFile(paths[index]);
                    record && race.self < std::ssize(record->racers))
                    race.run = PastRace::Run::of(*record, race.self);
            }
            return completed;
        },
        [this](std::vector<PastRace> completed) {
            m_races = std::move(completed);
            showTimes();
        });
}

void HistoryPage::addRating(QVBoxLayout& figures)
{
    auto* card = new Card;
    card->body()->setContentsMargins(16, 6, 16, 12);
    card->body()->setSpacing(4);
    card->body()->addWidget(
        new RowLabel({.icon = Icon::Trophy,
                      .title = RaceWords::rating(m_races.back().ratingAfter),
                      .verdict = tr("%n race(s)", nullptr, static_cast<int>(m_races.size())),
                      .tone = RowContent::Tone::Quiet}));
    if (std::ranges::any_of(m_races, &PastRace::rated))
        card->body()->addWidget(new RatingChart(m_races));
    figures.addWidget(card);

    card = new Card;
    auto* bests = new QGridLayout;
    bests->setVerticalSpacing(0);
    card->body()->addLayout(bests);
    for (const Level level : servedLevels) {
        const int column = static_cast<int>(level);
        QLabel* best = m_bests.at(column) = makeLabel({}, TextStyle::Heading);
        best->setAccessibleDescription(Words::level(level));
        bests->addWidget(best, 0, column, Qt::AlignHCenter);
        bests->addWidget(makeLabel(Words::level(level), TextStyle::Quiet), 1, column, Qt::AlignHCenter);
        bests->setColumnStretch(column, 1);
    }
    card->setToolTip(tr("Your quickest finishes with neither a hint nor a head start"));
    figures.addWidget(makeLabel(tr("Personal bests"), TextStyle::Heading));
    figures.addWidget(card);
}

void HistoryPage::showTimes()
{
    for (const Level level : servedLevels) {
        const std::optional<RaceTime> best = personalBest(m_races, level);
        m_bests.at(static_cast<int>(level))->setText(best ? Words::clock(*best) : QStringLiteral("–"));
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rows[index]->setContent(describe(m_races[m_races.size() - 1 - index]));
}

void HistoryPage::addHeadToHead(QVBoxLayout& figures)
{
    const std::vector<HeadToHead> scores = headToHead(m_races);
    if (scores.empty())
        return;
    auto* card = new Card;
    card->body()->setContentsMargins(16, 6, 16, 6);
    card->body()->setSpacing(0);
    for (const HeadToHead& score : scores)
        card->body()->addWidget(new RowLabel(
            {.icon = score.bot ? Icon::Bot : Icon::Person,
             .title = score.name,
             //: How often the player has placed ahead of, level with and behind one opponent.
             .detail = tr("Won %1 · drawn %2 · lost %3").arg(score.won).arg(score.drawn).arg(score.lost),
             .verdict = QString("%1 : %2").arg(score.won).arg(score.lost),
             .tone = score.won > score.lost ? RowContent::Tone::Good : RowContent::Tone::Plain}));
    figures.addWidget(makeLabel(tr("Head to head"), TextStyle::Heading));
    figures.addWidget(card);
}

void HistoryPage::listMore()
{
    constexpr int atATime = 30;
    for (int listed = 0; listed < atATime && m_rows.size() < m_races.size(); ++listed) {
        auto* row = m_rows.emplace_back(new RowButton);
        m_list->addWidget(row);
        setTabOrder(row, m_more);
        connect(row, &RowButton::clicked, this, [this, race = m_races[m_races.size() - m_rows.size()]] {
            if (race.seed)
                emit raceChosen(race);
            else
                notice()->tell(
                    Notice::Tone::Info,
                    race.ghost
                        ? tr("A race against a ghost is a solo game. Its review is under Solved games.")
                        : tr("You left that race before the end, so it has no replay."));
        });
    }
    m_more->setVisible(m_rows.size() < m_races.size());
    if (!m_races.empty())
        showTimes();
}

RowContent HistoryPage::describe(const PastRace& race)
{
    QStringList opponents;
    for (int index = 0; index < std::ssize(race.seats); ++index)
        if (index != race.self)
            opponents << race.seats[index].name;
    const std::optional<int> place = race.seats[race.self].place;
    const PastRace::Run run = race.run.value_or(PastRace::Run());
    const int change = race.ratingAfter - race.ratingBefore;
    return {.lead = place ? RaceWords::place(*place) : QStringLiteral("–"),
            //: A past race. %1 is one name or a list of names.
            .title = (race.ghost ? tr("Against the ghost of %1") : tr("Against %1"))
                         .arg(QLocale().createSeparatedList(opponents)),
            .detail = Words::facts({RaceWords::kind(race.level, race.variant, run.friendly && !race.ghost),
                                    run.time ? Words::clock(*run.time) : QString(),
                                    QLocale().toString(race.ended.toLocalTime(), QLocale::ShortFormat)}),
            .verdict = race.rated ? RaceWords::change(change) : tr("unrated"),
            .tone = !race.rated  ? RowContent::Tone::Quiet
                    : change > 0 ? RowContent::Tone::Good
                                 : RowContent::Tone::Plain};
}

void HistoryPage::chooseFile()
{
    auto* dialog = new RecordDialog(this, tr("Open a race record"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &HistoryPage::fileChosen);
    dialog->open();
}

} // namespace ninegrid
