#include "app/storage/settings.h"
#include "tests/app/storage/sample_games.h"
#include "tests/support/corpus.h"
#include "tests/support/variant_puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

class StoredVariantsTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonIn(const QString& path)
    {
        return QJsonDocument::fromJson(fileBytes(path)).object();
    }
    static QJsonObject saveIn(const QString& folder)
    {
        return jsonIn(QDir(folder + "/games").entryInfoList({"*.json"}).constFirst().filePath());
    }
    static SolvedGame solvedIn(std::chrono::seconds time, const Puzzle& puzzle)
    {
        return {QString::number(time.count()), puzzle.givens(), Level::Easy, 2027y / 1 / 1, {}, {time}, true};
    }

private slots:
    /// Release 1.0 solved the last of these games, after the others were written.
    void opensTheFixture()
    {
        const QString folder = fixturePath("storage/variants");
        QJsonObject save = saveIn(folder);
        const SavedGame game = SavedGame::fromJson(save).value();
        QCOMPARE(variantOf(game.puzzle.layout()), Variant::Killer);
        QCOMPARE(game.puzzle.layout().cageOf(Cell(0))->sum(), 11);
        QCOMPARE(game.sheet.digits()[Cell(0)], Digit(8));
        QCOMPARE(game.toJson()["givens"], save["givens"].toString());

        Disk disk;
        SolvedGameStore records(folder, disk);
        const SolvedGames& book = records.book();
        QCOMPARE(book.finishes().size(), 3U);
        QVERIFY(book.finishes()[1].isOf(Variant::Four));
        QVERIFY(book.bestTime(Level::Easy, Variant::Classic) == 5034ms);
        QVERIFY(book.bestTime(Level::Easy, Variant::Four) == 2507ms);

        const Settings settings = Settings::fromJson(jsonIn(folder + "/settings.json")).value();
        QVERIFY(settings.lastVariant == Variant::Killer);
        QVERIFY(settings.symmetricGivens);
    }

    void aSettersPuzzleKeepsItsWordsAndDrawings()
    {
        const QString folder = fixturePath("storage/setters");
        const QFileInfoList saves =
            QDir(folder + "/games").entryInfoList({"*.json"}, QDir::Files, QDir::Size);
        const QJsonObject save = jsonIn(saves.constFirst().filePath());
        const SavedGame game = SavedGame::fromJson(save).value();
        const Setting& setting = game.puzzle.layout().setting();
        QCOMPARE(setting.solution, game.puzzle.solution().toString());
        QCOMPARE(setting.setter, "Kim");
        QCOMPARE(setting.drawings.at(1).text, "8");
        for (const char* key : {"givens", "setting"})
            QCOMPARE(game.toJson()[QLatin1String(key)], save[QLatin1String(key)]);

        Disk disk;
        QVERIFY(SolvedGameStore(folder, disk).book().finishes().at(0).givens.unpacked().layout().setting() ==
                setting);
        const QTemporaryDir own;
        RunningCopy(own.path()).records.add(solvedIn(9s, game.puzzle));
        QVERIFY(
            RunningCopy(own.path()).records.book().finishes().at(0).givens.unpacked().layout().setting() ==
            setting);
    }

    void aVariantsSaveIsCheckedWithoutASearch()
    {
        const QFileInfoList saves =
            QDir(fixturePath("storage/setters/games")).entryInfoList({"*.json"}, QDir::Files, QDir::Size);
        QJsonObject save = jsonIn(saves.constLast().filePath());
        QCOMPARE(SavedGame::fromJson(save).value().toJson()["solution"], save["solution"].toString());
        // A search would find a second solution.
        save["givens"] = "s4-th0aaabacad-z1";
        QVERIFY(SavedGame::fromJson(save));
        save["solution"] = "4321214334121234";
        QVERIFY(!SavedGame::fromJson(save));
    }

    void aSaveComesBack_data() { addVariantRows(); }
    void aSaveComesBack()
    {
        QFETCH(Variant, variant);
        const QTemporaryDir folder;
        SoloGame game(easyPuzzleOf(variant), {.ranked = true});
        game.resume({});
        fillIn(game, 3);
        RunningCopy(folder.path()).games.start(game, {}, Origin::Dealt);
        RunningCopy copy(folder.path());
        QVERIFY(isSameGame(copy.games.openWithGivens(game.puzzle().givens()).value(), game));
    }

    void aCursorOutsideTheGridIsDamage()
    {
        QJsonObject json = SavedGame::of({easyPuzzleOf(Variant::Four), {}}, {}, Origin::Dealt, {}).toJson();
        json["cursor"] = "44";
        QVERIFY(SavedGame::fromJson(json));
        json["cursor"] = "45";
        QVERIFY(!SavedGame::fromJson(json));
    }

    void gamesThatDifferOnlyInTheirRulesStayApart()
    {
        const QTemporaryDir folder;
        const Puzzle classic = easyPuzzleOf(Variant::Classic);
        const Cell cell = classic.givens().blanks().first();
        const Layout layout =
            *Layout::from({.clues = {Clue::cage({cell}, classic.solution()[cell]->value())}});
        const Puzzle caged = *Puzzle::from(Grid::parse(classic.givens().toString(), layout).value());
        RunningCopy copy(folder.path());
        copy.games.start({caged, {}, History(caged.givens()), {.time = 9s}, {}}, {}, Origin::Chosen);
        copy.games.close();
        QVERIFY(copy.games.hasGivens(caged.givens()));
        QVERIFY(!copy.games.hasGivens(classic.givens()));

        QVERIFY(copy.games.remove(copy.games.list().at(0).id));
        RunningCopy other(folder.path());
        QVERIFY(other.games.deletedWith(caged.givens()).value().tally.time == 9s);
        QVERIFY(!other.games.deletedWith(classic.givens()));

        copy.records.add(solvedIn(60s, caged));
        QVERIFY(!copy.records.add(solvedIn(50s, classic)).finishedBefore);
        QVERIFY(copy.records.add(solvedIn(40s, caged)).finishedBefore);
    }

    void bestTimesAreKeptApart()
    {
        const QTemporaryDir folder;
        const std::vector<SolvedGame> finishes{
            solvedIn(20s, easyPuzzleOf(Variant::Four)), solvedIn(300s, easyPuzzleOf(Variant::Classic)),
            solvedIn(90s, easyPuzzleOf(Variant::Six)), solvedIn(10s, easyPuzzleOf(Variant::Four, 2)),
            solvedIn(200s, easyPuzzleOf(Variant::Classic, 2))};
        for (const SolvedGame& finish : finishes)
            QVERIFY(RunningCopy(folder.path()).records.add(finish).newBest);

        RunningCopy copy(folder.path());
        const SolvedGames& book = copy.records.book();
        QVERIFY(book.finishes() == finishes);
        QVERIFY(book.statistics(Level::Easy, Variant::Classic).median == 250s);
        QVERIFY(book.bestTime(Level::Easy, Variant::Four) == 10s);
        QVERIFY(!book.bestTime(Level::Easy, Variant::X));
    }
};

QTEST_GUILESS_MAIN(StoredVariantsTest)
#include "stored_variants_test.moc"
