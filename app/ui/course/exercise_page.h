#pragma once

#include "app/explain/slides.h"
#include "app/storage/course_progress.h"
#include "app/storage/settings.h"
#include "app/ui/course/drill.h"
#include "app/ui/play/pen.h"
#include "app/ui/widgets/page.h"

class QBoxLayout;
class QGridLayout;

namespace ninegrid {

class BoardWidget;
class Button;
class PadKey;
class SlideText;

/// In the Course a lesson leads on once it is done. Practice has no end, and nor has a lesson that was done
/// before.
enum class ExercisePurpose { Course, Practice };

/// One exercise of a lesson after another. Each that is solved before its answer is shown counts.
class ExercisePage : public Page {
    Q_OBJECT

public:
    ExercisePage(Lesson lesson, ExercisePurpose purpose, CourseProgress& progress, const Settings& settings,
                 Rng rng);

signals:
    void lessonRequested(ninegrid::Lesson lesson);
    void puzzleRequested(ninegrid::Technique technique);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Phase { Asking, Solved, Revealed };

    void layOutParts();
    void layOutPad();
    bool isSideBySide() const { return width() >= 600 && width() > height(); }
    void connectInput();
    void ask();
    void prepareNext();
    std::unique_ptr<Drill> makeDrill();
    const Sheet& sheet() const { return m_drill->sheet(); }
    /// Brings the selection to where the help points, unless it is there already.
    void followHelp();
    /// The task, and the help that was given so far, stay in sight beside the reply to a wrong answer.
    Slide withHelp(Slide objection) const;
    void select(const Selection& selection);
    void answer(const std::optional<Move>& move);
    void turnSlide();
    void conclude(Phase phase, std::vector<Slide> slides);
    void goOn();
    bool endsLesson() const;
    const Slide& shownSlide() const { return m_objection ? *m_objection : m_slides[m_slide]; }
    void presentSlide();
    void refreshBoard();

    CourseProgress& m_progress;
    Lesson m_lesson;
    ExercisePurpose m_purpose;
    Rng m_rng;
    std::unique_ptr<Drill> m_drill;
    /// Made while the player looks at this one, so that it appears at once.
    std::unique_ptr<Drill> m_upcoming;
    Phase m_phase = Phase::Asking;
    std::vector<Slide> m_slides;
    std::size_t m_slide = 0;
    /// The reply to a wrong answer, which stands until the player selects another cell or asks for help.
    std::optional<Slide> m_objection;
    Selection m_selection;
    std::optional<Cell> m_pointedAt;
    Pen m_pen;

    QLabel* m_tally;
    QBoxLayout* m_content;
    BoardWidget* m_board;
    QWidget* m_panel;
    QGridLayout* m_pad;
    std::vector<PadKey*> m_keys;
    SlideText* m_words;
    QGridLayout* m_buttons;
    Button* m_hint;
    Button* m_puzzle;
    Button* m_next;
};

} // namespace ninegrid
