#pragma once

#include "app/ui/widgets/card.h"
#include "core/race/table_state.h"

class QLabel;

namespace ninegrid {

class RaceSession;
class RowLabel;

/// The points of the cup, with each race's places, or else those of the evening. It is hidden until there are
/// some.
class StandingsCard : public Card {
    Q_OBJECT

public:
    explicit StandingsCard(RaceSession& session);

private:
    void refresh();
    static QString heading(const Cup& cup);

    RaceSession& m_session;
    QLabel* m_heading;
    QLabel* m_tie;
    std::array<RowLabel*, mostScoresListed> m_rows{};
};

} // namespace ninegrid
