#include "app/text/lesson_text.h"
#include "app/ui/course/course_page.h"
#include "app/ui/course/exercise_page.h"
#include "app/ui/course/exercise_slides.h"
#include "app/ui/hints/slide_text.h"
#include "core/learn/practice_puzzle.h"
#include "core/learn/teaching_order.h"
#include "tests/support/exercises.h"
#include "tests/support/game_window.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QScrollBar>
#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

bool teaches(const QMainWindow& window, Lesson lesson)
{
    return findVisible<CoursePage>(window)->findChild<QComboBox*>()->currentText() == Lessons::name(lesson);
}

QString wordsIn(const QWidget& window)
{
    return findVisible<SlideText>(window)->toPlainText();
}

void answerByKeyboard(QWidget& window, Candidate answer)
{
    const BoardView& view = findVisible<BoardWidget>(window)->view();
    for (int count = 0; count < 9 && view.selection->cursor().row() != answer.cell.row(); ++count)
        press(window, Qt::Key_Down);
    for (int count = 0; count < 9 && view.selection->cursor() != answer.cell; ++count)
        press(window, Qt::Key_Right);
    type(window, answer.digit);
}

/// An exercise page by itself, with a seed.
struct Desk {
    explicit Desk(Technique technique, const Settings& settings = {})
        : page(technique, ExercisePurpose::Practice, progress, settings, Rng(1)),
          exercise(Exercise::make(technique, rng))
    {
    }

    QTemporaryDir folder;
    Disk disk;
    CourseProgress progress{folder.path(), disk};
    ExercisePage page;
    Rng rng{1};
    /// The page's first.
    Exercise exercise;
};

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void aNewcomerTakesTheCourseAsFarAsXWingByMouse()
    {
        GameWindow app;
        QVERIFY(app.launch());
        clickButton(*app.window, "How to play");
        clickButton(*app.window, "Take the course");
        QCOMPARE(app.board().sheet.layout().size(), 4);
        const std::span<const Lesson> lessons = classicCourse().first(12);
        QVERIFY(lessons[4] == Lesson(Basics::Notes));
        QVERIFY(lessons.back() == Lesson(Technique::XWing));
        for (const Lesson lesson : lessons) {
            QVERIFY(teaches(*app.window, lesson));
            QVERIFY(!findButton(*app.window, "Previous step")->isEnabled());
            for (std::size_t page = 1; page < Lessons::pages(lesson).size(); ++page)
                clickButton(*app.window, "Next step");
            QVERIFY(!findButton(*app.window, "Next step")->isEnabled());
            clickButton(*app.window, "Try it yourself");
            for (const char* onward : {"Continue", "Continue", "Next lesson"}) {
                solveByMouse(lesson, *app.window);
                QVERIFY(wordsIn(*app.window).startsWith("Right!"));
                clickButton(*app.window, onward);
            }
        }

        QVERIFY(app.launch());
        app.window->showCourse();
        QVERIFY(teaches(*app.window, Technique::Swordfish));
        const auto* list = app.window->findChild<QListWidget*>();
        QCOMPARE(list->item(0)->text(), "Easy");
        QCOMPARE(list->model()
                     ->match(list->model()->index(0, 0), Qt::AccessibleDescriptionRole, "Done", -1)
                     .size(),
                 12);
    }

    void theVariantsLessonsFollowEachOther_data()
    {
        using enum Technique;
        QTest::addColumn<std::vector<Technique>>("lessons");
        QTest::newRow("cages") << std::vector{CageRemainder, RuleOf45, CageCombinations};
        QTest::newRow("lines and dots") << std::vector{ClueRemainder, ClueLimits, ClueFillings};
    }
    void theVariantsLessonsFollowEachOther()
    {
        QFETCH(const std::vector<Technique>, lessons);
        GameWindow app;
        QVERIFY(app.launch());
        app.window->showCourse();
        findVisible<CoursePage>(*app.window)->teach(lessons.front());
        for (const Technique technique : lessons) {
            QVERIFY(teaches(*app.window, technique));
            QCOMPARE(variantOf(app.board().sheet.layout()), variantFor(technique));
            clickButton(*app.window, "Try it yourself");
            Candidate wrong = answersTo(technique, *app.window).front();
            const Digit truth = Puzzle::from(app.board().sheet.digits())->solution()[wrong.cell].value();
            wrong.digit = placesDigit(technique) ? Digit(truth.value() % 9 + 1) : truth;
            answerByMouse(*app.window, wrong);
            QVERIFY(wordsIn(*app.window).startsWith("Not quite"));
            for (const char* onward : {"Continue", "Continue", "Next lesson"}) {
                solveByMouse(technique, *app.window);
                QVERIFY(wordsIn(*app.window).startsWith("Right!"));
                clickButton(*app.window, onward);
            }
        }
    }

    void aDigitThatBreaksAClueIsToldItsRule()
    {
        Grid digits(*Layout::from({.clues = sampleCluesOf(Variant::Arrow)}));
        digits.set(Cell(0), Digit(5));
        QVERIFY(ExerciseSlides::wrongDigit({Cell(1, 1), Digit(7)}, digits)
                    .text.endsWith("the digit in its circle."));
        QVERIFY(
            ExerciseSlides::wrongDigit({Cell(1, 1), Digit(3)}, digits).text.contains("clashes with nothing"));
    }

    void anAdvancedLessonIsTakenByKeyboard()
    {
        GameWindow app;
        QVERIFY(app.launch());
        app.window->showLesson(Technique::XyChain);
        const QWidget* exercises = findButton(*app.window, "Try it yourself");
        for (int count = 0; count < 9 && !exercises->hasFocus(); ++count)
            press(*app.window, Qt::Key_Tab);
        press(*app.window, Qt::Key_Return);
        for (int count = 0; count < CourseProgress::exercisesPerLesson; ++count) {
            answerByKeyboard(*app.window, answersTo(Technique::XyChain, *app.window).front());
            press(*app.window, Qt::Key_Return);
        }
        QVERIFY(app.stores->course.isDone(Technique::XyChain));
        QVERIFY(teaches(*app.window, *taughtNext(Technique::XyChain)));
        press(*app.window, Qt::Key_Escape);
        QVERIFY(!findVisible<CoursePage>(*app.window));
        QVERIFY(!findVisible<ExercisePage>(*app.window));
    }

    void practiceGoesOnAndLeadsToAWholePuzzle()
    {
        GameWindow app;
        QVERIFY(app.launch());
        app.window->showPractice(Technique::NakedPair);
        for (int count = 0; count < 4; ++count) {
            solveByMouse(Technique::NakedPair, *app.window);
            clickButton(*app.window, "Continue");
        }
        QVERIFY(app.text().contains("Solved: 4"));
        QSignalSpy replaced(&app.window->solo(), &SoloController::gameReplaced);
        clickButton(*app.window, "Start a game");
        QTRY_COMPARE(replaced.size(), 1);
        QVERIFY(needsTechnique(app.board().sheet.digits(), Technique::NakedPair));
    }

    void helpComesInStagesAndAShownAnswerDoesNotCount_data()
    {
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<QStringList>("stages");
        QTest::newRow("a single") << Technique::HiddenSingle << QStringList{"Look at", "Where in"};
        QTest::newRow("a naked single")
            << Technique::NakedSingle << QStringList{"Look at", "not yet in this cell’s row"};
        QTest::newRow("a hidden pair")
            << Technique::HiddenPair << QStringList{"only a few places", "Which note does it rule out?"};
        QTest::newRow("a pattern") << Technique::XWing
                                   << QStringList{"Look at", "Which note does it rule out?"};
    }
    void helpComesInStagesAndAShownAnswerDoesNotCount()
    {
        QFETCH(const Technique, technique);
        QFETCH(const QStringList, stages);
        Desk desk(technique);
        QVERIFY(showActive(desk.page));
        const auto givesAway = [&view = findVisible<BoardWidget>(desk.page)->view()] {
            return std::ranges::any_of(view.overlay.marks, [](const Overlay::Mark& mark) {
                return mark.role == Overlay::Mark::Role::Struck || mark.role == Overlay::Mark::Role::Placed;
            });
        };
        for (const QString& stage : stages) {
            press(desk.page, Qt::Key_H);
            QVERIFY(wordsIn(desk.page).contains(stage));
            QVERIFY(!givesAway());
        }
        clickButton(desk.page, "Show answer");
        QVERIFY(givesAway());
        solveByMouse(technique, desk.page);
        QCOMPARE(desk.progress.solved(technique), 0);
    }

    void aWrongAnswerIsToldWhy_data()
    {
        QTest::addColumn<Technique>("technique");
        QTest::addColumn<QString>("reason");
        for (const auto& [technique, reason] : std::initializer_list<std::pair<Technique, const char*>>{
                 {Technique::LastCell, "filled already"},
                 {Technique::LastCell, "is already in"},
                 {Technique::LastCell, "not the last"},
                 {Technique::HiddenSingle, "it is wrong there"},
                 {Technique::HiddenSingle, "is the wrong digit"},
                 {Technique::HiddenSingle, "has another place"},
                 {Technique::NakedSingle, "can still take"},
                 {Technique::Pointing, "not among the candidates"},
                 {Technique::Pointing, "belongs in"},
                 {Technique::Pointing, "may still go"},
                 {Technique::Pointing, "another technique"},
                 {Technique::AlsXz, "“ALS-XZ” does not prove it"}})
            QTest::newRow(reason) << technique << reason;
    }
    void aWrongAnswerIsToldWhy()
    {
        QFETCH(const Technique, technique);
        QFETCH(const QString, reason);
        Desk desk(technique);
        QVERIFY(showActive(desk.page));
        const Exercise& exercise = desk.exercise;
        const std::vector<Candidate> answers = CandidateSet(CellSet::all(), DigitSet::all()).list();
        const auto wrong = std::ranges::find_if(answers, [&](Candidate answer) {
            const Judgement judgement = exercise.judge(answer);
            return !isRight(judgement) &&
                   ExerciseSlides::reply(exercise, answer, judgement)[0].text.contains(reason);
        });
        QVERIFY(wrong != answers.end());
        press(desk.page, Qt::Key_H);
        answerByMouse(desk.page, *wrong);
        const Slide help = ExerciseSlides::question(exercise)[1];
        const Overlay overlay = findVisible<BoardWidget>(desk.page)->view().overlay;
        QVERIFY(wordsIn(desk.page).contains(help.conclusion));
        QVERIFY(cellsOf(overlay.houses).containsAll(cellsOf(help.overlay.houses)));
        QVERIFY(overlay.pattern.containsAll(help.overlay.pattern));
        const bool isMarked = std::ranges::count(overlay.marks, *wrong, &Overlay::Mark::candidate) > 0;
        QCOMPARE(isMarked, reason == "may still go");
        const bool isTrue =
            !isMarked && exercise.position().contains(*wrong) &&
            (exercise.puzzle().solution()[wrong->cell] == wrong->digit) == exercise.asksForDigit();
        QVERIFY(wordsIn(desk.page).startsWith(isTrue ? "Right, but for another reason" : "Not quite"));
        QVERIFY(wordsIn(desk.page).contains(reason));
        QCOMPARE(desk.progress.solved(technique), 0);
        solveByMouse(technique, desk.page);
        QCOMPARE(desk.progress.solved(technique), 1);
    }

    void theSelectionFollowsTheHelp_data()
    {
        QTest::addColumn<Lesson>("lesson");
        QTest::newRow("rules") << Lesson(Basics::Rules);
        QTest::newRow("claiming") << Lesson(Technique::Claiming);
        QTest::newRow("x-wing") << Lesson(Technique::XWing);
    }

    void theSelectionFollowsTheHelp()
    {
        QFETCH(const Lesson, lesson);
        const QTemporaryDir home;
        Disk disk;
        CourseProgress progress(home.path(), disk);
        ExercisePage page(lesson, ExercisePurpose::Course, progress, {}, Rng(1));
        QVERIFY(showActive(page));
        const BoardView& view = findVisible<BoardWidget>(page)->view();
        for (const Candidate answer : answersTo(lesson, page)) {
            QVERIFY((cellsOf(view.overlay.houses) & view.sheet.digits().blanks())
                        .contains(view.selection->cursor()));
            answerByMouse(page, answer);
        }
    }

    void theListStaysPutAndCountsTheSolvedExercises()
    {
        const QTemporaryDir home;
        Disk disk;
        CourseProgress progress(home.path(), disk);
        CoursePage course(progress);
        QVERIFY(showActive(course, {1100, 570}));
        course.teach(Technique::XWing);
        const auto* list = course.findChild<QListWidget*>();
        const int scrolled = list->verticalScrollBar()->value();
        for (const char* text : {"X-Wing · 1 of 3", "X-Wing · 2 of 3", "X-Wing"}) {
            course.hide();
            progress.countSolved(Technique::XWing);
            course.show();
            QCOMPARE(list->currentItem()->text(), text);
            QCOMPARE(list->verticalScrollBar()->value(), scrolled);
        }
    }

    void theNotesAreTheCandidatesButForSingles()
    {
        for (const Technique technique : {Technique::NakedSingle, Technique::AlsXz}) {
            const Desk desk(technique);
            const Sheet& sheet = desk.page.findChild<BoardWidget*>()->view().sheet;
            const Exercise& exercise = desk.exercise;
            QCOMPARE(sheet.digits(), exercise.position().grid());
            for (const Cell cell : CellSet::all())
                QCOMPARE(sheet.notes(cell),
                         exercise.asksForDigit() ? DigitSet() : exercise.position().at(cell));
        }
    }

    void theDigitMayComeFirst()
    {
        Settings settings;
        settings.digitFirst = true;
        Desk desk(Technique::Claiming, settings);
        QVERIFY(showActive(desk.page));
        const Candidate answer = answersTo(Technique::Claiming, desk.page).front();
        type(desk.page, answer.digit);
        clickCell(desk.page, answer.cell);
        QCOMPARE(desk.progress.solved(Technique::Claiming), 1);
    }

    void theBasicsSayWhatADigitClashesWith_data()
    {
        QTest::addColumn<Basics>("basics");
        QTest::newRow("rules") << Basics::Rules;
        QTest::newRow("notes") << Basics::Notes;
    }

    void theBasicsSayWhatADigitClashesWith()
    {
        QFETCH(const Basics, basics);
        const QTemporaryDir home;
        Disk disk;
        CourseProgress progress(home.path(), disk);
        ExercisePage page(basics, ExercisePurpose::Course, progress, {}, Rng(1));
        QVERIFY(showActive(page));
        const Sheet before = findVisible<BoardWidget>(page)->view().sheet;
        const Cell cell = answersTo(basics, page).front().cell;
        answerByMouse(page,
                      {cell, (before.layout().digits() - Candidates(before.digits()).at(cell)).first()});
        QVERIFY(wordsIn(page).contains("is already in"));
        QVERIFY(findVisible<BoardWidget>(page)->view().sheet == before);
        while (findButton(page, "Hint"))
            clickButton(page, "Hint");
        clickButton(page, "Show answer");
        QCOMPARE(progress.solved(basics), 0);
    }

    void theListOfLessonsWorksByKeyboard_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("drop-down") << QSize(480, 570);
        QTest::newRow("list") << QSize(1100, 570);
    }

    void theListOfLessonsWorksByKeyboard()
    {
        QFETCH(const QSize, size);
        const QTemporaryDir home;
        Disk disk;
        const CourseProgress progress(home.path(), disk);
        CoursePage course(progress);
        const QSignalSpy left(&course, &Page::backRequested);
        QVERIFY(showActive(course, size));
        course.teach(Technique::Pointing);
        course.setFocus();
        press(course, Qt::Key_Down);
        QVERIFY(visibleText(course).contains(LessonText::of(Technique::Claiming).idea));
        press(course, Qt::Key_Escape);
        QCOMPARE(left.size(), 1);
    }

    void everyTechniqueHasItsLessonAndItsHelp()
    {
        const QTemporaryDir home;
        Disk disk;
        const CourseProgress progress(home.path(), disk);
        CoursePage course(progress);
        QVERIFY(showActive(course));
        Rng rng(1);
        for (const Technique technique : everyTechnique) {
            course.teach(technique);
            const LessonText text = LessonText::of(technique);
            const std::vector<LessonPage> pages = Lessons::pages(technique);
            QVERIFY(visibleText(course).contains(text.idea));
            QVERIFY(!course.findChild<BoardWidget*>()->view().overlay.marks.empty());
            QVERIFY(pages.size() > 3);
            QCOMPARE(pages[pages.size() - 2].slide.text, text.whyItHolds);
            QCOMPARE(pages.back().slide.text, text.howToSpotIt);
            const std::vector<Slide> slides = ExerciseSlides::question(Exercise::make(technique, rng));
            QCOMPARE(slides.size(), 3U);
            QVERIFY(slides[1].overlay != Overlay());
            QVERIFY(slides[2].overlay != Overlay());
        }
    }
};

QTEST_MAIN(CourseTest)
#include "course_test.moc"
