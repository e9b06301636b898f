#include "app/ui/race/lobby/standings_card.h"

#include "app/session/race_session.h"
#include "app/text/race_words.h"
#include "app/text/words.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/rows.h"

#include <QBoxLayout>

namespace ninegrid {

StandingsCard::StandingsCard(RaceSession& session)
    : m_session(session),
      m_heading(makeLabel({}, TextStyle::Heading)),
      m_tie(makeLabel(tr("With equal points, the better place in the last race decides."), TextStyle::Quiet))
{
    body()->setContentsMargins(16, 10, 16, 6);
    body()->setSpacing(0);
    body()->addWidget(m_heading);
    for (RowLabel*& row : m_rows)
        body()->addWidget(row = new RowLabel);
    body()->addWidget(m_tie);
    connect(&session, &RaceSession::changed, this, &StandingsCard::refresh);
    refresh();
}

void StandingsCard::refresh()
{
    const TableState& table = m_session.view().table;
    // Showing it before it has a parent would open a window.
    if (table.scores.empty() || parentWidget())
        setHidden(table.scores.empty());
    m_heading->setText(heading(table.cup));
    const auto isBrokenTie = [](const Score& ahead, const Score& behind) {
        return ahead.points == behind.points && ahead.rank != behind.rank;
    };
    m_tie->setVisible(std::ranges::adjacent_find(table.scores, isBrokenTie) != table.scores.end());
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index]->setVisible(index < table.scores.size());
        if (index >= table.scores.size())
            continue;
        const Score& score = table.scores[index];
        QStringList places;
        for (const int place : score.places)
            places << (place == Score::missed ? QStringLiteral("–") : RaceWords::place(place));
        m_rows[index]->setContent(
            {.lead = QString::number(score.rank),
             .seat = score.colour,
             .title = QString::fromStdString(score.name),
             .detail = table.cup.races > 0 ? Words::facts(places) : tr("%n win(s)", nullptr, score.wins),
             .verdict = tr("%n point(s)", nullptr, score.points),
             .tone = score.rank == 1 ? RowContent::Tone::Good : RowContent::Tone::Plain});
    }
}

QString StandingsCard::heading(const Cup& cup)
{
    if (cup.races == 0)
        return tr("Points at this table");
    return cup.isDecided() ? tr("The cup’s final standings")
                           : tr("The cup after race %1 of %2").arg(cup.run).arg(cup.races);
}

} // namespace ninegrid
