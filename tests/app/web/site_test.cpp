#include "app/text/language.h"
#include "app/text/words.h"
#include "app/web/site.h"
#include "core/grid/puzzle_text.h"
#include "core/grid/shapes.h"
#include "net/lan/address.h"
#include "tests/support/variant_puzzles.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace ninegrid;
using namespace ninegrid::test;

class SiteTest : public QObject {
    Q_OBJECT

    static QJsonObject json(const QByteArray& target, const QByteArray& languages = {})
    {
        return QJsonDocument::fromJson(servePage({.target = target, .languages = languages}).body).object();
    }

private slots:
    void initTestCase() { installLanguage("en"); }

    void servesOnlyItsOwnFiles_data()
    {
        QTest::addColumn<int>("status");
        for (const char* target : {"/", "/?from=scanner", "/main.js", "/theme.css", "/words.json"})
            QTest::newRow(target) << 200;
        for (const char* target : {"/../translations/ninegrid_de.qm", "//etc/passwd", "/page/main.js", "*"})
            QTest::newRow(target) << 404;
        for (const char* target : {"/board.json", "/board.json?", "/board.json?s9-%ff", "/board.json?11"})
            QTest::newRow(target) << 400;
    }
    void servesOnlyItsOwnFiles()
    {
        QFETCH(int, status);
        QCOMPARE(static_cast<int>(servePage({.target = QTest::currentDataTag()}).status), status);
    }

    void speaksTheBrowsersLanguageAndLeavesTheHostsAlone_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("easy");
        QTest::newRow("de-AT,de;q=0.9,en;q=0.8") << "de" << "Leicht";
        QTest::newRow("nl, fr;q=0.5") << "fr" << "Facile";
        QTest::newRow("en-GB,de;q=0.5") << "en" << "Easy";
        QTest::newRow("*") << "en" << "Easy";
    }
    void speaksTheBrowsersLanguageAndLeavesTheHostsAlone()
    {
        QFETCH(QString, language);
        QFETCH(QString, easy);
        installLanguage("es");
        const QJsonObject catalogue = json("/words.json", QTest::currentDataTag());
        QCOMPARE(catalogue["language"].toString(), language);
        QCOMPARE(catalogue["kinds"]["classic easy"]["standard"].toString(), easy);
        QCOMPARE(Words::level(Level::Easy), "Fácil");
        installLanguage("en");
    }

    void thePageAndItsWordsAgree()
    {
        QString scripts;
        for (const QString& name : QDir(":/page").entryList({"*.js"}))
            scripts += QString::fromUtf8(servePage({.target = '/' + name.toUtf8()}).body);
        const QJsonObject words = json("/words.json")["words"].toObject();
        for (const QRegularExpressionMatch& use : QRegularExpression(R"(say\('(\w+)')").globalMatch(scripts))
            QVERIFY2(words.contains(use.captured(1)), qPrintable(use.captured(1)));
        for (const QString& key : words.keys())
            QVERIFY2(scripts.contains(key.contains(u'.') ? '`' + key.section(u'.', 0, 0) + '.'
                                                         : '\'' + key + '\''),
                     qPrintable(key));
    }

    void describesEveryVariant_data() { addVariantRows(); }
    void describesEveryVariant()
    {
        QFETCH(Variant, variant);
        const Grid givens = easyPuzzleOf(variant).givens();
        const QJsonObject board = json("/board.json?" + QByteArray::fromStdString(puzzleText(givens)));
        QCOMPARE(board["cells"].toArray().size(), givens.layout().cells().size());
        const bool adds = variant == Variant::Killer || variant == Variant::Arrow;
        QCOMPARE(board["sums"].toArray().size(), adds ? std::ssize(givens.layout().clues()) : 0);
        QCOMPARE(!board["pairs"].toArray().empty(), variant == Variant::Thermo || variant == Variant::Dots);
        QCOMPARE(board["shapes"].toArray().size(), std::ssize(shapesOf(givens.layout())));
    }

    void theAppTakesAPhonesAddress_data()
    {
        QTest::addColumn<QString>("link");
        const auto row = [](const char* text, const char* link) { QTest::newRow(text) << link; };
        row("http://192.168.1.20:29181/", "ninegrid://join#a=192.168.1.20:29181");
        row("192.168.1.20:5000/", "ninegrid://join#a=192.168.1.20:5000");
        row("Come to HTTP://192.168.1.20:5000/#c=tea%20pot%2E, now!",
            "ninegrid://join#c=tea%20pot.&a=192.168.1.20:5000");
        row("(http://[fd00::7]:29182/#c=plum).", "ninegrid://join#c=plum&a=%5Bfd00::7%5D:29182");
        row("http://example.org:8080/sudoku?p=123", "");
        row("http://example.org:8080/#p=123", "");
        row("http://example.org/", "");
    }
    void theAppTakesAPhonesAddress()
    {
        QFETCH(QString, link);
        const Result<TableAddress, AddressError> address = TableAddress::parse(QTest::currentDataTag());
        QCOMPARE(address ? address->toLink() : QString(), link);
        QCOMPARE(isJoinLink(QTest::currentDataTag()), !link.isEmpty());
        QVERIFY(!address || *TableAddress::parse(address->toWebAddress()) == *address);
    }
};

QTEST_GUILESS_MAIN(SiteTest)
#include "site_test.moc"
