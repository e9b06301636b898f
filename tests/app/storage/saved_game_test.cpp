#include "app/storage/move_notation.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/app/storage/sample_games.h"
#include "tests/support/corpus.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;
using namespace std::chrono_literals;

class SavedGameTest : public QObject {
    Q_OBJECT

    static QString fixtureSave()
    {
        return QDir(fixturePath("storage/v1/games")).entryInfoList(QDir::Files).constFirst().filePath();
    }

private slots:
    void opensVersionOne()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("games");
        putFile(folder.path() + "/games/" + QFileInfo(fixtureSave()).fileName(), fileBytes(fixtureSave()));
        RunningCopy copy(folder.path());
        QCOMPARE(copy.games.list().at(0).played.toUTC().toString(Qt::ISODate), "2026-03-14T12:00:00Z");
        const Grid givens =
            Grid::parse(".......7.5....63..83.9.72.69.6.2..3.2...3.7491735.96.842.....97..9...16.761.92.53")
                .value();
        const SoloGame game = copy.games.openWithGivens(givens).value();
        const std::vector<Move> expected{moves::FillNotes{},
                                         moves::Restart{},
                                         moves::Write{Cell(0), Digit(5)},
                                         moves::Write{Cell(1), Digit(7), NoteErasing::Manual},
                                         moves::ToggleNote{{Cell(2), Cell(3)}, Digit(3)},
                                         moves::ToggleTint{{Cell(0), Cell(80)}, Tint::Green},
                                         moves::Erase{{Cell(1)}},
                                         moves::ToggleTint{{Cell(40)}, Tint::Yellow}};
        QVERIFY(game.history().moves() == expected);
        QCOMPARE(game.history().position(), 6U);
        QVERIFY((game.info() == GameInfo{Level::Easy, true, 2026y / 3 / 14}));
        QVERIFY((game.tally({}) == Tally{83250ms, 2, 1}));
        QVERIFY(game.selection() == Selection(Cell(2), {Cell(3)}));
        QCOMPARE(game.phase(), SoloGame::Phase::Paused);
    }

    void opensVersionTwo()
    {
        const QString file =
            QDir(fixturePath("storage/v2/games")).entryInfoList(QDir::Files).constFirst().filePath();
        const QJsonObject json = QJsonDocument::fromJson(fileBytes(file)).object();
        const SavedGame saved = SavedGame::fromJson(json).value();
        QCOMPARE(saved.toJson()["moves"], json["moves"]);
        QVERIFY(saved.info.wrongDigitsShown);
        QVERIFY(saved.sheet.hasLiveNotes());
        QCOMPARE(saved.sheet.entriesSinceBookmark(), (CellSet{Cell(0), Cell(2)}));
        const Sheet marked = saved.sheet.after(moves::Bookmark::Return);
        QCOMPARE(marked.notes(Cell(2)), DigitSet{Digit(4)});
        QCOMPARE(marked.corners(Cell(3)), DigitSet{Digit(2)});
        QCOMPARE(marked.tint({Cell(3), Digit(2)}), Tint::Yellow);
    }

    void opensVersionThree()
    {
        const QString file =
            QDir(fixturePath("storage/v3/games")).entryInfoList(QDir::Files).constFirst().filePath();
        const QJsonObject json = QJsonDocument::fromJson(fileBytes(file)).object();
        const SavedGame saved = SavedGame::fromJson(json).value();
        for (const char* key : {"moves", "timeline", "name"})
            QCOMPARE(saved.toJson()[QLatin1String(key)], json[QLatin1String(key)]);
        QCOMPARE(saved.sheet.notes(Cell(2)), DigitSet{Digit(2)});
        QVERIFY(areFull(saved.sheet.notes(), saved.sheet.digits()));
    }

    void recordsOfVersionTwoOpen()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("timelines");
        for (const QString name : {"records.json", "timelines/named.json"})
            putFile(folder.filePath(name), fileBytes(fixturePath("storage/progress-2/" + name)));
        RunningCopy copy(folder.path());
        const std::vector<SolvedGame> finishes = copy.records.book().finishes();
        QCOMPARE(finishes.size(), 2U);
        QVERIFY(!finishes[0].isOf(Variant::Classic));
        QCOMPARE(finishes[1].name, "Süddeutsche, Montag");
        QVERIFY(finishes[1].wrongDigitsShown);
        QVERIFY(copy.records.timelineOf(finishes[1]).value().steps().back().action ==
                Timeline::Action(Timeline::Event::Solution));
    }

    void theTwoListsOfVersionOneBecomeOne()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("records.json"), fileBytes(fixturePath("storage/variants/records.json")));
        RunningCopy copy(folder.path());
        const std::vector<SolvedGame> before = copy.records.book().finishes();
        copy.games.finish(copy.play(1, cellCount));

        std::vector<SolvedGame> after = RunningCopy(folder.path()).records.book().finishes();
        after.pop_back();
        QVERIFY(after == before);
        QVERIFY(!fileBytes(folder.filePath("records.json")).contains("variantFinishes"));
    }

    void refusesSenselessSaves_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QJsonValue>("value");
        const auto row = [](const char* name, const char* key, const QJsonValue& value) {
            QTest::newRow(name) << key << value;
        };
        row("no puzzle", "givens", QString(81, '.'));
        row("unknown level", "level", "mild");
        row("no such date", "daily", "2026-02-30");
        row("position beyond the moves", "position", 9);
        row("fractional position", "position", 1.5);
        row("position as text", "position", "1");
        row("two cursors", "cursor", "1112");
        row("row 0", "selection", "01");
        row("negative time", "tally", QJsonObject{{"ms", -1}, {"mistakes", 0}, {"hints", 0}});
        row("count that would overflow", "tally",
            QJsonObject{{"ms", 0}, {"mistakes", 2147483647}, {"hints", 0}});
        row("move that changes nothing", "moves", "f f r f r f r f");
        for (const char* move : {"x",       "w0:11", "w5:1112", "w5:",    "w5",    "n:11",   "tx:11", "e5:11",
                                 "e:1",     "F:11",  "S:110",   "R:1112", "B",     "B?",     "L",     "C:11",
                                 "W5:1112", "A:",    "A+:1",    "X:115",  "X:11/", "X:115/1"})
            row(move, "moves", QString("f r f r f r f ") + move);
    }

    void refusesSenselessSaves()
    {
        QFETCH(QString, key);
        QFETCH(QJsonValue, value);
        QJsonObject json = QJsonDocument::fromJson(fileBytes(fixtureSave())).object();
        QVERIFY(SavedGame::fromJson(json));
        json[key] = value;
        QVERIFY(!SavedGame::fromJson(json));
    }

    void readsMovesUpToTheLimit()
    {
        const QByteArray most = QByteArray("f ").repeated(notation::mostMoves);
        QCOMPARE(notation::readMoves(most.toStdString()).value().size(), notation::mostMoves);
        QVERIFY(!notation::readMoves(most.toStdString() + "f"));
    }

    void randomGamesComeBackAsTheyWere()
    {
        const QTemporaryDir folder;
        for (int seed = 0; seed < 40; ++seed) {
            Rng rng(static_cast<std::uint64_t>(seed));
            GameInfo info{allLevels[seed % allLevels.size()], seed % 2 == 0};
            if (seed % 3 == 0)
                info.daily = 2026y / 1 / (1 + seed % 31);
            SoloGame game = runningGame(seed, info);
            const int steps = rng.below(300);
            {
                RunningCopy copy(folder.path());
                copy.games.start(game, {}, Origin::Dealt);
                for (int step = 0; step < steps; ++step)
                    actAtRandom(game, rng, atMs(step));
                copy.games.save(game, atMs(steps));
            }
            RunningCopy copy(folder.path());
            QVERIFY2(isSameGame(copy.games.openLatest().value(), game, atMs(steps)),
                     qPrintable(QString::number(seed)));
            QVERIFY(copy.disk.problems().empty());
        }
    }
};

QTEST_GUILESS_MAIN(SavedGameTest)
#include "saved_game_test.moc"
