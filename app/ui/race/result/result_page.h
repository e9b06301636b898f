#pragma once

#include "app/formats/write/challenge.h"
#include "app/storage/race_history.h"
#include "app/ui/widgets/page.h"
#include "app/ui/widgets/rows.h"
#include "core/race/review.h"
#include "core/review/replay.h"

namespace ninegrid {

/// A winner's line of a result, set apart: a cup, confetti in the seats' colours, and the name in large type.
class WinnerCard : public RowLabel {
public:
    using RowLabel::RowLabel;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

class Button;

/// A finished race, and the part that this player had in it.
struct RaceReport {
    RaceRecord record;
    /// Empty for a race that somebody else ran.
    std::optional<PastRace> mine;
    /// What the check of the record has found.
    std::optional<RecordFault> fault;
    enum class Check { Done, Pending };
    Check check = Check::Done;
};

/// The winner, the places with a kind word for each, the rating and the chart. The seed and its check unfold.
class ResultPage : public Page {
    Q_OBJECT

public:
    /// Both must outlive it.
    ResultPage(const RaceReport& report, const RaceReview& review);

    /// The headline, the places and the rating, to be read aloud.
    QString summary() const { return m_summary.join('\n'); }
    /// Puts the rematch in view, and gives it the keyboard.
    void addRematch(QWidget* bar);
    /// Beside the places or under them.
    void addTableStandings(QWidget* card);
    /// Above all else, and first in the summary.
    void addCupEnd(QLabel* podium, QWidget* standings);
    /// Adds the button that emits soloRequested().
    void offerSolo();
    void setSeedUnfolded(bool unfolded);
    /// Call when the report's check is done.
    void showCheck();

signals:
    void replayRequested();
    /// Of the player's own seat.
    void reviewRequested(const ninegrid::TimedSolve& solve);
    void soloRequested();
    void ghostChosen(const ninegrid::Challenge& challenge);

private:
    QString ending(const Standing& standing) const;
    void addStandings(const RaceReview& review);
    void addReview();
    void addGhosts();
    void addChart(const RaceReview& review);
    void addSeed();
    QString ratingLine() const;
    void chooseFile();
    void save(const QString& path);

    const RaceReport& m_report;
    QStringList m_summary;
    Columns m_columns;
    QHBoxLayout* m_actions;
    Button* m_unfold = nullptr;
    QLabel* m_seed = nullptr;
};

} // namespace ninegrid
