#include "core/learn/exercise.h"
#include "core/learn/practice_puzzle.h"
#include "core/learn/teaching_order.h"
#include "core/logic/grade.h"
#include "core/logic/hint.h"
#include "core/logic/path.h"
#include "core/logic/techniques.h"

#include <QTest>

#include <set>

using namespace ninegrid;

namespace {

void addTechniques(std::span<const Technique> techniques = everyTechnique)
{
    QTest::addColumn<Technique>("technique");
    for (const Technique technique : techniques)
        QTest::newRow(std::string(techniqueId(technique)).c_str()) << technique;
}

std::vector<Candidate> answersOf(const Deduction& instance)
{
    return instance.placement ? std::vector{*instance.placement} : instance.eliminations;
}

CandidateSet answersOf(const std::vector<Deduction>& instances)
{
    CandidateSet all;
    for (const Deduction& instance : instances)
        all |= CandidateSet(answersOf(instance));
    return all;
}

bool isTrue(const Exercise& exercise, Candidate candidate)
{
    return exercise.puzzle().solution()[candidate.cell] == candidate.digit;
}

void verifySound(const Exercise& exercise)
{
    const Candidates& position = exercise.position();
    QVERIFY(position.grid().differingFrom(exercise.puzzle().solution()).empty());
    QVERIFY(exercise.puzzle().givens().differingFrom(position.grid()).empty());
    QVERIFY(cellsLackingTheirDigit(position, exercise.puzzle().solution()).empty());
    QVERIFY(!nextDeduction(position, taughtBefore(exercise.technique())));
}

void verifyAnswers(const Exercise& exercise)
{
    const CandidateSet valid = answersOf(findAll(exercise.technique(), exercise.position()));
    QVERIFY(!valid.empty());
    for (const Candidate answer : valid.list()) {
        const Judgement judgement = exercise.judge(answer);
        QVERIFY(std::holds_alternative<answers::Right>(judgement));
        QVERIFY(CandidateSet(answersOf(std::get<answers::Right>(judgement).instance)).contains(answer));
        QCOMPARE(isTrue(exercise, answer), exercise.asksForDigit());
    }
    // Placing a false digit, or removing a true one.
    for (const Candidate answer : CandidateSet(exercise.position().blanks(), DigitSet::all()).list())
        if (isTrue(exercise, answer) != exercise.asksForDigit())
            QVERIFY(!isRight(exercise.judge(answer)));
}

} // namespace

class ExerciseTest : public QObject {
    Q_OBJECT

private slots:
    void fiftyAreSoundAndJudgedRightly_data() { addTechniques(); }
    void fiftyAreSoundAndJudgedRightly()
    {
        QFETCH(const Technique, technique);
        Rng rng(1);
        std::set<Grid> boards;
        while (boards.size() < 50 && !QTest::currentTestFailed()) {
            const Exercise exercise = Exercise::make(technique, rng);
            QVERIFY(exercise.technique() == technique);
            QVERIFY(boards.insert(exercise.position().grid()).second);
            verifySound(exercise);
            verifyAnswers(exercise);
        }
    }

    void aLuckyGuessIsRefused_data() { addTechniques(techniquesUpTo(Technique::AlsXz, everyTechnique)); }
    void aLuckyGuessIsRefused()
    {
        QFETCH(const Technique, technique);
        Rng rng(2);
        const Exercise exercise = Exercise::make(technique, rng);
        const std::vector<Candidate> others =
            (exercise.position().all() - answersOf(exercise.instances())).list();
        const auto guess = std::ranges::find_if(others, [&](Candidate other) {
            return isTrue(exercise, other) == exercise.asksForDigit() &&
                   !chainRulesOut(technique, exercise.position(), other);
        });
        QVERIFY(guess != others.end());
        const Judgement judgement = exercise.judge(*guess);
        QVERIFY(exercise.asksForDigit() ? std::holds_alternative<answers::NotForced>(judgement)
                                        : std::holds_alternative<answers::NotRuledOut>(judgement));
    }

    void chainsOfAnyLengthCount_data()
    {
        addTechniques(std::array{Technique::XChain, Technique::XyChain, Technique::AlternatingChain,
                                 Technique::GroupedChain, Technique::ForcingChain, Technique::LookAhead});
    }
    void chainsOfAnyLengthCount()
    {
        QFETCH(const Technique, technique);
        Rng rng(3);
        int longer = 0;
        for (int count = 0; count < 10; ++count) {
            const Exercise exercise = Exercise::make(technique, rng);
            const CandidateSet shortest = answersOf(exercise.instances());
            for (const Candidate candidate : exercise.position().all().list()) {
                const bool ruledOut = chainRulesOut(technique, exercise.position(), candidate);
                QVERIFY(ruledOut ? !isTrue(exercise, candidate) : !shortest.contains(candidate));
                if (ruledOut && !shortest.contains(candidate)) {
                    QVERIFY(std::holds_alternative<answers::RightByLongerChain>(exercise.judge(candidate)));
                    ++longer;
                }
            }
        }
        QVERIFY(longer > 0);
    }

    void aWholePuzzleNeedsItsTechnique_data() { addTechniques(); }
    void aWholePuzzleNeedsItsTechnique()
    {
        QFETCH(const Technique, technique);
        Rng rng(4);
        const Grid givens = practicePuzzle(technique, rng).givens();
        QVERIFY(!stuckBefore(technique, givens).full());
        if (isVariantTechnique(technique)) {
            QVERIFY(variantOf(givens.layout()) == variantFor(technique));
            QVERIFY(grade(givens).level == levelOf(technique));
        } else if (technique != taughtTechniques.back())
            QVERIFY(stuckBefore(*std::ranges::upper_bound(taughtTechniques, technique), givens).full());
        if (std::ranges::count(classicGradingOrder, technique) > 0)
            QVERIFY(grade(givens).hardest() == technique);
    }

    void theBankHoldsPuzzlesOfEachRareTechnique_data() { addTechniques(); }
    void theBankHoldsPuzzlesOfEachRareTechnique()
    {
        QFETCH(const Technique, technique);
        const std::vector<Grid> puzzles = bankedPuzzles(technique);
        QCOMPARE(puzzles.size() >= 5, isBanked(technique));
        for (const Grid& givens : puzzles)
            QVERIFY(Puzzle::from(givens));
    }
};

QTEST_GUILESS_MAIN(ExerciseTest)
#include "exercise_test.moc"
