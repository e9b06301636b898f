#include "app/storage/atomic_file.h"
#include "app/storage/document.h"
#include "app/storage/settings.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/support/corpus.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;

class DocumentTest : public QObject {
    Q_OBJECT

    using Kind = StorageProblem::Kind;
    using Problems = std::vector<StorageProblem>;

    /// A document that holds one number.
    struct Counter {
        QTemporaryDir folder;
        Disk disk;
        QString path = folder.filePath("counter.json");
        Document document{
            path, {"counter", 2, 4096, [](const QJsonObject& json) { return json["n"].isDouble(); }}, disk};

        int value() const { return document.load().value_or(QJsonObject()).value("n").toInt(-1); }
        bool set(int number, const WriteOptions& options = {})
        {
            const bool written = document.update([&](QJsonObject& json) { json["n"] = number; }, options);
            disk.waitForWrites();
            return written;
        }
        QStringList files() const { return QDir(folder.path()).entryList(QDir::Files); }
    };

private slots:
    void fullDiskLeavesTheOldFile_data()
    {
        QTest::addColumn<bool>("quickly");
        QTest::addColumn<int>("size");
        // QFile buffers a small write, which then fails only when it is flushed.
        QTest::newRow("synced, small") << false << 100;
        QTest::newRow("synced, large") << false << 100'000;
        QTest::newRow("quick, small") << true << 100;
        QTest::newRow("quick, large") << true << 100'000;
    }

    void fullDiskLeavesTheOldFile()
    {
        REQUIRE_DISK_FAULTS();
        QFETCH(bool, quickly);
        QFETCH(int, size);
        const QTemporaryDir folder;
        const QString path = folder.filePath("file");
        const auto write = [&](const QByteArray& bytes) {
            return quickly ? AtomicFile::writeQuickly(path, bytes) : AtomicFile::write(path, bytes);
        };
        QVERIFY(!write("old"));
        std::optional<WriteError> error;
        {
            const FullDisk full(50);
            error = write(QByteArray(size, 'x'));
        }
        QVERIFY(error == WriteError::DiskFull);
        QCOMPARE(fileBytes(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"file"});
    }

    void writeErrorsNameTheirCause()
    {
        const QTemporaryDir folder;
        QVERIFY(AtomicFile::write(folder.filePath("missing/file"), "x") == WriteError::NoFolder);
        QVERIFY(AtomicFile::sentence(WriteError::DiskFull, "a.sdk")
                    .startsWith("a.sdk could not be saved: the disk"));
        REQUIRE_DISK_FAULTS();
        const ReadOnlyFolder readOnly(folder.path());
        QVERIFY(AtomicFile::write(folder.filePath("file"), "x") == WriteError::NotAllowed);
    }

    void lockExcludesUntilItsLastCopyGoes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lock");
        std::optional<FileLock> first = *FileLock::acquire(path);
        std::optional<FileLock> copy = first;
        first.reset();
        QVERIFY(FileLock::isHeld(path));
        QCOMPARE(FileLock::acquire(path).error(), LockError::HeldElsewhere);
        copy.reset();
        QVERIFY(!QFile::exists(path));
        QCOMPARE(FileLock::acquire(folder.filePath("missing/lock")).error(), LockError::CannotCreate);
    }

    void leftoverLockNamingALiveProcessBlocksNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lock");
        putFile(path, QByteArray::number(QCoreApplication::applicationPid()));
        QVERIFY(!FileLock::isHeld(path));
        QVERIFY(FileLock::acquire(path));
    }

    void writesItsFormatAndACopy()
    {
        Counter counter;
        QCOMPARE(counter.value(), -1);
        QVERIFY(counter.set(7));
        QCOMPARE(fileBytes(counter.path), R"({"format":"counter","n":7,"version":2})");
        QCOMPARE(fileBytes(counter.path + ".bak"), fileBytes(counter.path));
        QCOMPARE(counter.files(), (QStringList{"counter.json", "counter.json.bak"}));
        counter.document.remove();
        counter.disk.waitForWrites();
        QVERIFY(counter.files().isEmpty());
        QVERIFY(counter.disk.problems().empty());
    }

    void readsOlderVersionsAndKeepsUnknownKeys()
    {
        Counter counter;
        putFile(counter.path, R"({"format":"counter","n":1,"other":true,"version":1})");
        QCOMPARE(counter.value(), 1);
        QVERIFY(counter.set(2));
        QCOMPARE(fileBytes(counter.path), R"({"format":"counter","n":2,"other":true,"version":2})");
    }

    void damagedFileIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("zeros") << QByteArray(38, '\0');
        QTest::newRow("array") << QByteArray("[1]");
        QTest::newRow("deep") << QByteArray(4000, '[');
        QTest::newRow("another format") << QByteArray(R"({"format":"other","n":1,"version":1})");
        QTest::newRow("no version") << QByteArray(R"({"format":"counter","n":1})");
        QTest::newRow("fractional version") << QByteArray(R"({"format":"counter","n":1,"version":1.5})");
        QTest::newRow("unsound") << QByteArray(R"({"format":"counter","n":"1","version":1})");
    }

    void damagedFileIsSetAside()
    {
        QFETCH(QByteArray, bytes);
        Counter counter;
        counter.set(7);
        putFile(counter.path, bytes);
        QCOMPARE(counter.value(), 7);
        QCOMPARE(counter.value(), 7);
        QVERIFY(counter.set(8));
        QCOMPARE(counter.disk.problems(), (Problems{{Kind::Recovered, counter.path + ".damaged-1"}}));

        // Neither a write nor the next damage overwrites it.
        putFile(counter.path, "again");
        QVERIFY(counter.set(9));
        QCOMPARE(fileBytes(counter.path + ".damaged-1"), bytes);
        QCOMPARE(fileBytes(counter.path + ".damaged-2"), "again");
    }

    void damagedCopyIsSetAsideToo()
    {
        Counter counter;
        putFile(counter.path, "one");
        putFile(counter.path + ".bak", "two");
        QCOMPARE(counter.value(), -1);
        QVERIFY(counter.set(1));
        QCOMPARE(fileBytes(counter.path + ".damaged-1"), "one");
        QCOMPARE(fileBytes(counter.path + ".bak.damaged-1"), "two");
        QCOMPARE(counter.disk.problems(), (Problems{{Kind::Damaged, counter.path + ".damaged-1"}}));
    }

    void fileIsLeftUntouched_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Kind>("kind");
        QTest::newRow("newer") << QByteArray(R"({"format":"counter","version":3})") << Kind::NewerVersion;
        QTest::newRow("too large") << QByteArray(4097, ' ') << Kind::Unreadable;
    }

    void fileIsLeftUntouched()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(Kind, kind);
        Counter counter;
        counter.set(7);
        putFile(counter.path, bytes);
        const QByteArray copy = fileBytes(counter.path + ".bak");
        QCOMPARE(counter.value(), -1);
        QVERIFY(!counter.set(8));
        QCOMPARE(fileBytes(counter.path), bytes);
        QCOMPARE(fileBytes(counter.path + ".bak"), copy);
        QCOMPARE(counter.disk.problems(), (Problems{{kind, counter.path}}));
    }

    void writesNothingThatItCouldNotRead()
    {
        Counter counter;
        counter.set(7);
        QVERIFY(!counter.document.update([](QJsonObject& json) { json["more"] = QString(4096, 'x'); }));
        QCOMPARE(counter.value(), 7);
        QCOMPARE(counter.disk.problems(), (Problems{{Kind::TooLarge, counter.path}}));
    }

    void givesUpOnACopyThatKeepsTheLock()
    {
        Counter counter;
        const auto lock = FileLock::acquire(counter.path + ".lock");
        QVERIFY(!counter.set(1));
        QCOMPARE(counter.disk.problems(), (Problems{{Kind::Busy, counter.path}}));
    }

    void readOnlyFolderStillGivesTheLastGoodCopy()
    {
        REQUIRE_DISK_FAULTS();
        Counter counter;
        counter.set(7);
        putFile(counter.path, "damaged");
        const ReadOnlyFolder readOnly(counter.folder.path());
        QCOMPARE(counter.value(), 7);
        QVERIFY(!counter.set(8));
        QCOMPARE(fileBytes(counter.path), "damaged");
    }

    void problemsAreSignalledOnceAndFromTheEventLoop()
    {
        Disk disk;
        disk.report({Kind::DiskFull, "a/one"});
        disk.report({Kind::DiskFull, "b/two"});
        disk.report({Kind::NewerVersion, "a/one"});
        disk.report({Kind::NewerVersion, "a/two"});
        QSignalSpy found(&disk, &Disk::problemFound);
        QCoreApplication::processEvents();
        QCOMPARE(found.size(), 2);
        QVERIFY(found[0][0].value<StorageProblem>().sentence().startsWith("The disk is full."));
        QVERIFY(found[1][0].value<StorageProblem>().sentence().contains("one comes from a newer Ninegrid"));
    }

    void settingsOfVersionTwoOpen()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("settings.json"), fileBytes(fixturePath("storage/settings-2.json")));
        Disk disk;
        const Settings expected{.playerName = "Zoë",
                                .theme = ThemeChoice::HighContrastLight,
                                .accent = Accent::Teal,
                                .lastTable = {Level::Hard, true, Variant::Killer, false, 3}};
        QVERIFY(SettingsStore(folder.path(), disk).current() == expected);
    }

    void settingsOfVersionOneOpenAndRoundTrip()
    {
        const Settings expected{"Zoë",
                                ThemeChoice::HighContrastDark,
                                Accent::Blue,
                                "de",
                                false,
                                false,
                                false,
                                true,
                                true,
                                true,
                                true,
                                Level::Hard,
                                {Level::Expert},
                                {Level::Expert},
                                "192.0.2.7:4000",
                                true,
                                QByteArray::fromHex("000102ff")};
        const QTemporaryDir folder;
        Disk disk;
        QVERIFY(SettingsStore(fixturePath("storage/v1"), disk).current() == expected);
        SettingsStore store(folder.filePath("made/on/demand"), disk);
        QVERIFY(store.current() == Settings());
        store.edit([&](Settings& settings) { settings = expected; });
        QVERIFY(SettingsStore(folder.filePath("made/on/demand"), disk).current() == expected);
        QVERIFY(disk.problems().empty());
    }

    void settingsSignalOnlyChanges()
    {
        const QTemporaryDir folder;
        Disk disk;
        SettingsStore store(folder.path(), disk);
        int changes = 0;
        connect(&store, &SettingsStore::changed, this, [&](const Settings& now, const Settings& before) {
            ++changes;
            QVERIFY(now.hideClock);
            QVERIFY(!before.hideClock);
            QVERIFY(store.current() == now);
        });
        store.edit([](Settings& settings) { settings.hideClock = true; });
        store.edit([](Settings& settings) { settings.hideClock = true; });
        QCOMPARE(changes, 1);
    }

    void twoCopiesKeepEachOthersSettings()
    {
        const QTemporaryDir folder;
        Disk disk;
        SettingsStore one(folder.path(), disk);
        SettingsStore other(folder.path(), disk);
        one.edit([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
        other.edit([](Settings& settings) { settings.playerName = "Left"; });
        one.edit([](Settings& settings) { settings.digitFirst = true; });
        const Settings expected{.playerName = "Left", .theme = ThemeChoice::Dark, .digitFirst = true};
        QVERIFY(SettingsStore(folder.path(), disk).current() == expected);
    }

    void settingsThatCouldNotBeWrittenFollowWithTheNext()
    {
        REQUIRE_DISK_FAULTS();
        const QTemporaryDir folder;
        Disk disk;
        SettingsStore store(folder.path(), disk);
        store.edit([](Settings& settings) { settings.language = "fr"; });
        disk.waitForWrites();
        {
            const FullDisk full(0);
            store.edit([](Settings& settings) { settings.hideClock = true; });
        }
        store.edit([](Settings& settings) { settings.lessMotion = true; });
        const Settings expected{.language = "fr", .hideClock = true, .lessMotion = true};
        QVERIFY(SettingsStore(folder.path(), disk).current() == expected);
    }

    void senselessSettingsAreDamaged()
    {
        QVERIFY(!Settings::fromJson({{"hideClock", 1}}));
        QVERIFY(!Settings::fromJson({{"theme", "pink"}}));
        QVERIFY(!Settings::fromJson({{"playerName", 3}}));
        QVERIFY(Settings::fromJson({{"lastLevel", "extreme"}}) == Settings());

        const QTemporaryDir folder;
        Disk disk;
        putFile(folder.filePath("settings.json"),
                R"({"format":"ninegrid-settings","version":1,"hideClock":tr)");
        QVERIFY(SettingsStore(folder.path(), disk).current() == Settings());
        QCOMPARE(disk.problems(), (Problems{{Kind::Damaged, folder.filePath("settings.json.damaged-1")}}));
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
