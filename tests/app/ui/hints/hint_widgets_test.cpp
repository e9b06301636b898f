#include "app/explain/lesson_examples.h"
#include "app/ui/hints/hint_panel.h"
#include "tests/support/grids.h"
#include "tests/support/keys.h"

#include <QScrollBar>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QThreadPool>

using namespace ninegrid;

namespace {

HintQuestion questionAbout(Technique technique)
{
    const Grid board = lessonExample(technique).board;
    return {board, Puzzle::from(board)->solution()};
}

/// Two wrong digits, of which the later in row order was written first.
HintQuestion goneWrong()
{
    HintQuestion question = questionAbout(Technique::HiddenSingle);
    const CellSet blanks = question.board.blanks();
    question.entryOrder = {blanks.withoutFirst().first(), blanks.first()};
    for (const Cell cell : question.entryOrder)
        question.board.set(cell, Digit(question.solution[cell]->value() % 9 + 1));
    return question;
}

/// A panel in a window, with a record of what it emits.
struct Desk {
    explicit Desk(QSize size = {290, 200})
    {
        panel.resize(size);
        QObject::connect(&panel, &HintPanel::overlayChanged, [this](const Overlay& now) { overlay = now; });
        shown = test::showActive(window);
    }

    /// Lets every search end and be delivered.
    static void settle()
    {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
    }

    void ask(const HintQuestion& question)
    {
        panel.press(question);
        settle();
    }

    QWidget window;
    HintPanel panel{&window};
    bool shown = false;
    Overlay overlay;
    QSignalSpy counted{&panel, &HintPanel::hintCounted};
    QSignalSpy written{&panel, &HintPanel::writeRequested};
    QSignalSpy takenBack{&panel, &HintPanel::takeBackRequested};
    QSignalSpy rewound{&panel, &HintPanel::rewindRequested};
    QSignalSpy guided{&panel, &HintPanel::lessonRequested};
};

} // namespace

class HintWidgetsTest : public QObject {
    Q_OBJECT

private slots:
    void fourPressesLookNudgeExplainAndWrite()
    {
        Desk desk;
        QVERIFY(desk.shown);
        const HintQuestion question = questionAbout(Technique::HiddenSingle);
        desk.panel.press(question);
        QVERIFY2(!desk.panel.isVisible(), "The window must not wait for the search.");
        Desk::settle();
        QVERIFY(desk.panel.isVisible());
        QVERIFY(desk.panel.text().startsWith("Hidden single\nLook at box"));
        QCOMPARE(desk.overlay.houses.size(), 1U);
        QVERIFY(desk.overlay.marks.empty());
        QVERIFY(desk.overlay.pattern.empty());

        desk.ask(question);
        QVERIFY(desk.panel.text().contains("Where in box 1 can the digit 9 go?"));
        QVERIFY(desk.overlay.marks.empty());

        desk.ask(question);
        QVERIFY(desk.panel.text().startsWith("Hidden single\n9 goes in row 2, column 2.\n"));
        QVERIFY(desk.overlay.numbered);
        QVERIFY(!desk.overlay.blocks.empty());
        const Candidate drawn = desk.overlay.marks.at(0).candidate;
        QCOMPARE(desk.written.size(), 0);

        desk.ask(question);
        QCOMPARE(desk.written.size(), 1);
        QVERIFY(desk.written[0][0].value<Candidate>() == drawn);
        QVERIFY(question.solution[drawn.cell] == drawn.digit);
        QCOMPARE(desk.counted.size(), 1);
        QVERIFY(!desk.panel.isVisible());
        QVERIFY(desk.overlay == Overlay());
    }

    void pressesDuringTheSearchCount()
    {
        Desk desk;
        for (int press = 0; press < 5; ++press)
            desk.panel.press(questionAbout(Technique::HiddenSingle));
        Desk::settle();
        QCOMPARE(desk.written.size(), 1);
        QCOMPARE(desk.counted.size(), 1);
    }

    void buttonsStepThroughEliminations()
    {
        Desk desk;
        const HintQuestion question = questionAbout(Technique::XyWing);
        const Proof proof = *findPlainestProof(Candidates(question.board));
        const std::vector<Slide> slides = Slides::of(proof, Candidates(question.board));
        QVERIFY(slides.size() > 2);
        desk.ask(question);
        QVERIFY(!test::findButton(desk.window, "Previous step"));
        for (std::size_t slide = 1; slide < slides.size(); ++slide) {
            test::clickButton(desk.window, "Next");
            QVERIFY(desk.overlay.marks == slides[slide].overlay.marks);
        }
        test::clickButton(desk.window, "Previous step");
        QVERIFY(desk.overlay.marks == slides[slides.size() - 2].overlay.marks);
        test::clickButton(desk.window, "Next");
        test::clickButton(desk.window, QString("Write %1").arg(proof.conclusion().digit.value()));
        QVERIFY(desk.written.at(0)[0].value<Candidate>() == proof.conclusion());
    }

    void aDigitFromSumsIsExplainedBeforeItIsWritten()
    {
        for (const Technique technique : {Technique::CageRemainder, Technique::RuleOf45}) {
            Desk desk;
            HintQuestion question = questionAbout(technique);
            Proof proof = findPlainestProof(Candidates(question.board)).value();
            while (proof.steps.back().technique != technique) {
                question.board.set(proof.conclusion().cell, proof.conclusion().digit);
                proof = findPlainestProof(Candidates(question.board)).value();
            }
            for (const Slide& slide : Slides::of(proof, Candidates(question.board))) {
                desk.ask(question);
                QCOMPARE(desk.written.size(), 0);
                QVERIFY(desk.panel.text().endsWith(slide.text));
            }
            desk.ask(question);
            QCOMPARE(desk.written.size(), 1);
        }
    }

    void staleAnswersAreDropped()
    {
        Desk desk;
        desk.panel.press(questionAbout(Technique::XyWing));
        desk.panel.dismiss();
        Desk::settle();
        QVERIFY(!desk.panel.isVisible());
        QCOMPARE(desk.counted.size(), 0);

        desk.panel.press(questionAbout(Technique::XyWing));
        QThreadPool::globalInstance()->waitForDone();
        desk.ask(questionAbout(Technique::LastCell));
        QVERIFY(desk.panel.text().startsWith("Last cell\nLook"));
        QCOMPARE(desk.counted.size(), 1);
    }

    void closingAndAskingAgainCountsOnce()
    {
        Desk desk;
        const HintQuestion question = questionAbout(Technique::NakedSingle);
        desk.ask(question);
        test::clickButton(desk.window, "Close the hint");
        QVERIFY(desk.panel.text().isEmpty());
        QVERIFY(desk.overlay == Overlay());
        desk.ask(question);
        QCOMPARE(desk.counted.size(), 1);
        desk.panel.dismiss();
        desk.ask(question);
        QCOMPARE(desk.counted.size(), 1);
        desk.ask(questionAbout(Technique::XyWing));
        QCOMPARE(desk.counted.size(), 2);
    }

    void aSolvedBoardHasNoHint()
    {
        Desk desk;
        const Grid solution = questionAbout(Technique::LastCell).solution;
        desk.ask({solution, solution});
        QVERIFY(!desk.panel.isVisible());
        QCOMPARE(desk.counted.size(), 0);
    }

    void offersTakeBackAndRewind()
    {
        Desk desk;
        HintQuestion question = goneWrong();
        desk.ask(question);
        QVERIFY(desk.overlay.wrong == CellSet{question.entryOrder[0]});
        QVERIFY(!test::findButton(desk.window, "Rewind"));
        test::clickButton(desk.window, "Take back");
        QCOMPARE(desk.takenBack.at(0)[0].value<Cell>(), question.entryOrder[0]);

        question.canRewind = true;
        desk.ask(question);
        test::clickButton(desk.window, "Rewind");
        QCOMPARE(desk.rewound.size(), 1);
        QVERIFY(!desk.panel.isVisible());
    }

    void saysWhenNoRuleApplies()
    {
        Desk desk;
        const Grid solution = questionAbout(Technique::LastCell).solution;
        desk.ask({Grid(), solution});
        QVERIFY(desk.panel.text().startsWith("No rule applies"));
        QVERIFY(desk.overlay.marks.empty());
        test::clickButton(desk.window, "Reveal");
        const auto answer = desk.written.at(0)[0].value<Candidate>();
        QVERIFY(solution[answer.cell] == answer.digit);
    }

    void theRulesNameLinksToTheGuide()
    {
        Desk desk;
        desk.ask(questionAbout(Technique::NakedSingle));
        auto* words = desk.panel.findChild<QTextBrowser*>();
        test::clickAt(*words->viewport(), {15, 8});
        QCOMPARE(desk.guided.size(), 1);
        QVERIFY(desk.guided[0][0].value<Technique>() == Technique::NakedSingle);

        words->setFocus();
        test::press(desk.window, Qt::Key_Escape);
        QVERIFY(!desk.panel.isVisible());
    }

    void aSlideThatLacksALittleRoomIsSetSmaller()
    {
        Desk desk;
        desk.ask(questionAbout(Technique::XyWing));
        test::clickButton(desk.window, "Next");
        const auto* words = desk.panel.findChild<QTextBrowser*>();
        const auto typeWhenShortOf = [&panel = desk.panel, words](int pixels) {
            panel.resize(290, panel.heightForWidth(290) - pixels);
            QCoreApplication::processEvents();
            return words->font().pointSizeF();
        };
        const qreal usual = typeWhenShortOf(0);
        QVERIFY(typeWhenShortOf(12) < usual);
        QCOMPARE(words->verticalScrollBar()->maximum(), 0);
        QCOMPARE(typeWhenShortOf(0), usual);
    }

    void longTextScrollsIfItIsRefusedRoom()
    {
        Desk desk({260, 96});
        desk.panel.setUnderBoard(true);
        desk.ask(questionAbout(Technique::AlternatingChain));
        test::clickButton(desk.window, "Next");
        QCoreApplication::processEvents();
        QCOMPARE(desk.panel.size(), QSize(260, 96));
        QVERIFY(desk.panel.findChild<QTextBrowser*>()->verticalScrollBar()->maximum() > 0);
        const QAbstractButton* next = test::findButton(desk.window, "Next");
        QVERIFY(next->height() >= 40);
        QVERIFY(desk.panel.rect().contains(next->geometry()));
    }

    void aChainIsShownWholeAndThenWalkedWithItsPresentLinkBright()
    {
        const LessonExample example = lessonExample(Technique::AlternatingChain);
        const auto& links = std::get<evidence::Chain>(example.deduction.evidence).links;
        const std::vector<Slide> all = Slides::of(example.deduction, Candidates(example.board));
        QVERIFY(all.front().text.contains(QString("Its %1 links are the solid arrows").arg(links.size())));
        QVERIFY(all.front().overlay == all.back().overlay);
        const std::span slides = std::span(all).subspan(1);
        QCOMPARE(slides.size(), links.size() + 1);
        for (std::size_t index = 0; index < links.size(); ++index) {
            const std::vector<Overlay::Link>& drawn = slides[index].overlay.links;
            QCOMPARE(slides[index].conclusion, "Rule out 7 in R7C9.");
            QCOMPARE(slides[index].link, QString("link %1 of %2").arg(index + 1).arg(links.size()));
            QVERIFY(drawn.back().to == links[index].to);
            QVERIFY(!drawn.back().faint);
            QCOMPARE(std::ranges::count(drawn, false, &Overlay::Link::faint), index == 0 ? 1 : 2);
        }
    }

    void aNamedCellLightsUpUnderThePointer()
    {
        Desk desk;
        desk.ask(questionAbout(Technique::NakedSingle));
        const auto* words = desk.panel.findChild<QTextBrowser*>();
        QTextCursor name = words->document()->find("row 3");
        const auto pointAt = [words](QPoint place) {
            QTest::mouseMove(words->window()->windowHandle(),
                             words->viewport()->mapTo(words->window(), place));
        };
        pointAt(words->cursorRect(name).center());
        QCOMPARE(desk.overlay.pointedAt, Cell(2, 5));
        pointAt({5, words->height() - 5});
        QCOMPARE(desk.overlay.pointedAt, std::nullopt);
    }
};

QTEST_MAIN(HintWidgetsTest)
#include "hint_widgets_test.moc"
