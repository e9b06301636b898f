#pragma once

#include "app/explain/slides.h"
#include "app/ui/widgets/rows.h"
#include "core/review/solve_review.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace ninegrid {

class Button;
class Card;

/// A row for each hint, mistake and stall, in the order in which they came. It unfolds into what could have
/// been seen there, a slide at a time.
class MomentList : public QWidget {
    Q_OBJECT

public:
    explicit MomentList(const SolveReview& review);

    void fold();

signals:
    /// The frame is one of the replay's, and the widget is where the words about it stand.
    void momentChosen(std::size_t frame, const ninegrid::Overlay& overlay, QWidget* words);

private:
    struct Moment {
        std::size_t frame = 0;
        RowContent row;
        std::vector<Slide> slides;
    };

    static Moment momentOf(const Impasse& impasse, Icon icon, const QString& title);
    static Moment momentOf(const Mistake& mistake, const Replay& replay);
    static Moment momentOf(const Help& help, Replay::Frame::Cause cause);
    static Slide revealed(Candidate answer, std::optional<Technique> needed);
    void addRow(const Moment& moment, const Replay& replay);
    void turnTo(std::size_t slide);

    QVBoxLayout* m_rows;
    Card* m_explanation;
    QLabel* m_title;
    QLabel* m_text;
    Button* m_previous;
    Button* m_next;

    /// Of the moment that is unfolded.
    std::size_t m_frame = 0;
    std::vector<Slide> m_slides;
    std::size_t m_slide = 0;
};

} // namespace ninegrid
