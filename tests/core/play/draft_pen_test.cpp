#include "core/base/rng.h"
#include "core/play/draft_pen.h"
#include "core/play/sketch_flaw.h"

#include <QTest>

using namespace ninegrid;

namespace {

Cell cellNamed(const QString& name)
{
    return {name[0].digitValue() - 1, name[1].digitValue() - 1};
}

QString nameOf(Cell cell)
{
    return QString::number(10 * cell.row() + cell.column() + 11);
}

/// A cell is its row and column. "11-12" is a drag, "=15" types a sum, "+12" adds a cell, ">12" draws to a
/// neighbour, "@12" moves there and "x12" erases there. "<" is Backspace, "/" is Enter, "^" raises a sum, "z"
/// undoes, "#4" sets the size, and a capital letter is a tool.
void follow(const QString& script, Draft& draft, DraftPen& pen)
{
    for (const QString& word : script.split(u' ')) {
        const QString rest = word.sliced(1);
        switch (word[0].toLatin1()) {
        case '=':
            for (const QChar digit : rest)
                pen.typeSum(digit.digitValue());
            break;
        case '+': pen.add(cellNamed(rest)); break;
        case '>': pen.drawTo(cellNamed(rest)); break;
        case '@': pen.moveTo(cellNamed(rest)); break;
        case 'x': pen.erase({cellNamed(rest)}); break;
        case '<': pen.backspace(); break;
        case '/': pen.goOn(); break;
        case '^': pen.raiseSum(); break;
        case '#':
            pen.lift();
            draft.resize(rest.toInt());
            break;
        case 'z':
            pen.lift();
            draft.undo();
            break;
        default:
            if (word[0].isLetter()) {
                pen.setTool(static_cast<DraftTool>(QString("DCRTAW").indexOf(word)));
                break;
            }
            pen.begin(cellNamed(word));
            for (const QString& name : word.split(u'-').sliced(1))
                pen.extend(cellNamed(name));
        }
    }
}

template <typename Cells>
QString namesOf(const Cells& cells)
{
    QStringList names;
    for (const Cell cell : cells)
        names << nameOf(cell);
    return names.join(u'-');
}

QString drawn(const Sketch& sketch)
{
    QStringList parts;
    for (const CellSet region : sketch.regions())
        parts << "region:" + namesOf(region);
    for (const Clue& clue : sketch.clues())
        parts << QString::fromUtf8(clue.rule->tag) + (clue.isCage() ? QString::number(clue.number) : "") +
                     ':' + namesOf(clue.cells);
    return parts.join(u' ');
}

void actAtRandom(Draft& draft, DraftPen& pen, Rng& rng)
{
    const CellSet cells = draft.sketch().cells();
    const Cell neighbour = rng.pick(neighboursOf(draft.cursor()) & cells);
    const int size = std::array{4, 6, 9}[static_cast<std::size_t>(rng.below(3))];
    pen.setTool(static_cast<DraftTool>(1 + rng.below(5)));
    switch (rng.below(20)) {
    case 0: draft.resize(size); break;
    case 1: pen.erase({rng.pick(cells)}); break;
    case 2: pen.backspace(); break;
    case 3: draft.insertBlank(); break;
    case 4: draft.removeCell(); break;
    case 5:
    case 6: draft.type(Digit::checked(rng.below(10))); break;
    case 7:
    case 8: pen.drawTo(neighbour); break;
    default:
        pen.begin(rng.pick(cells));
        for (int steps = rng.below(12); steps > 0; --steps)
            pen.extend(rng.pick(rng.below(6) == 0 ? cells : neighboursOf(draft.cursor()) & cells));
        for (int digits = rng.below(3); digits > 0; --digits)
            pen.typeSum(rng.below(10));
    }
}

} // namespace

class DraftPenTest : public QObject {
    Q_OBJECT

private slots:
    void draws_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* script, const char* expected) {
            QTest::newRow(name) << script << expected;
        };
        row("one cage after another", "C 11-12 =15 13-23 =7", "k15:11-12 k7:13-23");
        row("a sum with a zero", "C 11-12-13 =20", "k20:11-12-13");
        row("no sum starts with one", "C 11-12 =07", "k7:11-12");
        row("a cage waits for its sum", "C 11-12", "kd:11-12");
        row("a click draws nothing", "C 11", "");
        row("until a sum is typed", "C 11 =4", "k4:11");
        row("a drag goes back over its cells", "C 11-12-13-12-22 =20", "k20:11-12-13-22");
        row("a third digit starts again", "C 11-12 =1516", "k16:11-12");
        row("as does a second that makes too much", "C 11-12 =56", "k6:11-12");
        row("a sum is corrected later", "C 11-12 =15 13-14 =3 12 =12", "k12:11-12 k3:13-14");
        row("even if it starts as it did", "C 11-12 =1 @13 @12 =12", "k12:11-12");
        row("Backspace takes a digit", "C 11-12 =15 < =6", "k16:11-12");
        row("and at last the cage", "C 11-12 =15 < < <", "");
        row("a sum is raised", "C 11-12 =16 ^", "k17:11-12");
        row("a new cage replaces those under it", "C 11-12 =15 13-14 =3 12-13 =9", "k9:12-13");
        row("and one undo brings them back", "C 11-12 =15 13-14 =3 12-13 =9 z", "k15:11-12 k3:13-14");
        row("a missed cell is added", "C 11-12 =15 +22", "k15:11-12-22");
        row("a cage is erased", "C 11-12 =15 13-14 =3 x12", "k3:13-14");
        row("a cage has at most a cell for each digit", "#4 C 11-12-13-14-24 =10", "k10:11-12-13-14");
        row("cages by keys", "C >12 =15 / >23 =7 / =4", "k15:11-12 k7:13-23 k4:14");
        row("a cage in pieces", "C +11 @33 +33 =9", "k9:11-33");
        row("Enter finds a forgotten sum", "C 11-12 13-14 =3 / =9", "k9:11-12 k3:13-14");

        row("a thermometer keeps its order", "T 33-22-12", "th:33-22-12");
        row("turning back shortens it", "T 11-12-13-12", "th:11-12");
        row("to nothing", "T 11-12-11", "");
        row("a jump is filled in", "T 11-33", "th:11-22-33");
        row("it goes on from its tip", "T 11-12 12-13", "th:11-12-13");
        row("it branches", "T 11-12-13 12-22", "th:11-12-13 th:11-12-22");
        row("it is drawn again from its bulb", "T 11-12-13 11-12-22", "th:11-12-22");
        row("a line by keys", "T +11 @22 +22 >23 / @24 +24 >25", "th:11-22-23 th:24-25");
        row("a second arrow from one circle", "A 22-23-24 22-32", "ar:22-23-24 ar:22-32");
        row("erasing minds the tool", "A 11-12 T 21-12 x12", "ar:11-12");
        row("a white dot", "W >12", "di:11-12");
        row("turns black from either side", "W >12 @12 >11", "ra:11-12");
        row("and goes", "W >12 >12 >12", "");

        row("a region is carried on", "R 11-12 12-22", "region:11-12-22");
        row("and takes cells from another", "R 11-12-13 23-13", "region:11-12 region:13-23");
        row("a region is erased", "R 11-12 21-22 x11", "region:21-22");
        row("the last region is what is left", "#4 R 11-14 21-24 31-34 41-31",
            "region:11-14 region:21-24 region:34");
        row("a size keeps the clues that fit", "C 11-12 =3 88-89 =4 R 11-21 #6", "k3:11-12");
    }

    void draws()
    {
        QFETCH(const QString, script);
        QFETCH(const QString, expected);
        Draft draft;
        DraftPen pen(draft);
        follow(script, draft, pen);
        QCOMPARE(drawn(draft.sketch()), expected);
    }

    void findsTheFirstFlaw_data()
    {
        using Kind = SketchFlaw::Kind;
        QTest::addColumn<QString>("script");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("cell");
        QTest::addColumn<int>("number");
        const auto row = [](const char* script, Kind kind, const char* cell, int number = 0) {
            QTest::newRow(script) << script << kind << cell << number;
        };
        row("C 11-12 =15", Kind::CagesMissing, "13", 15);
        row("C 11-12 =15 21-22", Kind::SumMissing, "21");
        row("C 11-12 21-22 =18", Kind::ImpossibleSum, "21", 18);
        row("C 21-22 =2", Kind::ImpossibleSum, "21", 2);
        row("#4 C 11-12-13-14 =10 21-22-23-24 =10 31-32-33-34 =10 41-42 =3 43-44 =6", Kind::WrongTotal, "",
            39);
        row("#4 R 21-22-23", Kind::RegionTooSmall, "21");
        row("#4 R 21-22-23-24 24-34", Kind::RegionTooLarge, "21");
        row("#4 R 11-12-13-44", Kind::RegionInPieces, "11");
        row("#4 R 11-12-13-14", Kind::RegionsMissing, "21");
        row("#4 R 12-13-14-24 21-22-23-33 31-32-41-42", Kind::RegionInPieces, "11");
    }

    void findsTheFirstFlaw()
    {
        QFETCH(const QString, script);
        Draft draft;
        DraftPen pen(draft);
        follow(script, draft, pen);
        const std::optional<SketchFlaw> flaw = firstFlawIn(draft.sketch());
        QVERIFY(flaw);
        QTEST(flaw->kind, "kind");
        QTEST(flaw->cells.empty() ? QString() : nameOf(flaw->cells.first()), "cell");
        QTEST(flaw->number, "number");
    }

    void undoAndRedoRestoreEveryState()
    {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Rng rng(seed);
            Draft draft;
            DraftPen pen(draft);
            std::vector<Sketch> states{draft.sketch()};
            for (int gesture = 0; gesture < 60; ++gesture) {
                actAtRandom(draft, pen, rng);
                const Sketch& sketch = draft.sketch();
                QVERIFY(sketch.grid() || firstFlawIn(sketch));
                QCOMPARE(sketch.picture(Sketch::Blank::Open).layout().clues().size(), sketch.clues().size());
                if (sketch != states.back())
                    states.push_back(sketch);
            }
            pen.lift();
            for (auto state = states.rbegin(); state != states.rend(); ++state, draft.undo()) {
                QVERIFY(draft.sketch() == *state);
                QVERIFY(state->cells().contains(draft.cursor()));
            }
            QVERIFY(!draft.canUndo());
            for (const Sketch& state : states) {
                QVERIFY(draft.sketch() == state);
                draft.redo();
            }
        }
    }
};

QTEST_APPLESS_MAIN(DraftPenTest)
#include "draft_pen_test.moc"
