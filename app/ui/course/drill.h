#pragma once

#include "app/explain/slides.h"
#include "core/base/rng.h"
#include "core/learn/teaching_order.h"
#include "core/play/sheet.h"

#include <memory>

namespace ninegrid {

/// One exercise of any lesson, as its page sees it. It is answered by digits pressed on cells.
class Drill {
public:
    struct Reply {
        enum class Outcome { Wrong, PartlyDone, Done };

        Outcome outcome = Outcome::Wrong;
        /// One that says what is wrong, none while there is more to do, or the proof.
        std::vector<Slide> slides;
    };

    /// The lesson on the rules sets larger grids as its exercises get solved.
    static std::unique_ptr<Drill> make(Lesson lesson, int solved, Rng& rng);

    virtual ~Drill() = default;

    const Sheet& sheet() const { return m_sheet; }
    /// The task as the sheet stands, and then each stage of help short of the answer.
    virtual std::vector<Slide> question() const = 0;
    /// The stage with which a lesson's first exercise opens.
    virtual std::size_t firstHelp() const { return 1; }
    /// For a player who has given up.
    virtual std::vector<Slide> solution() = 0;
    virtual Reply answer(Candidate pressed) = 0;

protected:
    Sheet m_sheet;
};

} // namespace ninegrid
