#include "app/explain/lesson_examples.h"
#include "app/explain/slides.h"
#include "app/text/language.h"
#include "app/text/lesson_text.h"
#include "app/text/technique_text.h"
#include "app/text/words.h"
#include "tests/support/grids.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>
#include <QTest>

using namespace ninegrid;
using namespace std::chrono_literals;

namespace {

QStringList hintTexts(Technique technique)
{
    const LessonExample example = lessonExample(technique);
    const LessonText lesson = LessonText::of(technique);
    QStringList texts{lesson.idea, lesson.whyItHolds, lesson.howToSpotIt};
    for (const Slide& slide : Slides::of(example.deduction, Candidates(example.board)))
        texts << slide.text;
    return texts;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { installLanguage("en"); }

    void eachLanguageIsNamedInItself()
    {
        QStringList names;
        for (const char* code : {"de", "en", "es", "fr", "ja"}) {
            QVERIFY(languages().contains(code));
            names << languageName(code);
        }
        QCOMPARE(names, (QStringList{"Deutsch", "English", "Español", "Français", "日本語"}));
    }

    void theFirstKnownLanguageIsChosen_data()
    {
        QTest::addColumn<QStringList>("wanted");
        QTest::addColumn<QString>("chosen");
        QTest::newRow("plain") << QStringList{"fr"} << "fr";
        QTest::newRow("region") << QStringList{"de-AT"} << "de";
        QTest::newRow("POSIX region") << QStringList{"es_MX"} << "es";
        QTest::newRow("script and region") << QStringList{"ja-Jpan-JP"} << "ja";
        QTest::newRow("second choice") << QStringList{"xx-YY", "fr-CA", "de"} << "fr";
        QTest::newRow("English first") << QStringList{"en-US", "de"} << "en";
        QTest::newRow("no setting") << QStringList{"", "es-ES"} << "es";
        QTest::newRow("only begins alike") << QStringList{"frr"} << "en";
        QTest::newRow("unknown") << QStringList{"xx", "C", "../de"} << "en";
        QTest::newRow("nothing") << QStringList{} << "en";
    }
    void theFirstKnownLanguageIsChosen()
    {
        QFETCH(const QStringList, wanted);
        QTEST(bestLanguage(wanted), "chosen");
    }

    void anUnknownCodeFollowsTheSystem()
    {
        installLanguage(bestLanguage(QLocale::system().uiLanguages()));
        const QString asTheSystem = Words::level(Level::Easy);
        for (const char* code : {"", "xx"}) {
            installLanguage("ja");
            installLanguage(code);
            QCOMPARE(Words::level(Level::Easy), asTheSystem);
        }
    }

    void aLanguageLoads_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("easy");
        QTest::addColumn<QStringList>("hints");
        QTest::addColumn<QString>("month");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("de") << "de" << "Leicht" << QStringList{"0 Tipps", "1 Tipp", "2 Tipps"} << "Mai"
                            << "Abbrechen";
        QTest::newRow("en") << "en" << "Easy" << QStringList{"0 hints", "1 hint", "2 hints"} << "May"
                            << "Cancel";
        QTest::newRow("es") << "es" << "Fácil" << QStringList{"0 pistas", "1 pista", "2 pistas"} << "mayo"
                            << "Cancelar";
        QTest::newRow("fr") << "fr" << "Facile" << QStringList{"0 indice", "1 indice", "2 indices"} << "mai"
                            << "Annuler";
        QTest::newRow("ja") << "ja" << "初級" << QStringList{"ヒント0回", "ヒント1回", "ヒント2回"} << "5月"
                            << "キャンセル";
    }
    void aLanguageLoads()
    {
        QFETCH(const QString, code);
        // Nothing of the language before may be left.
        installLanguage("de");
        installLanguage(code);
        QTEST(Words::level(Level::Easy), "easy");
        QStringList hints;
        for (const int count : {0, 1, 2})
            hints << QCoreApplication::translate("ninegrid::FinishPanel", "%n hint(s)", nullptr, count);
        QTEST(hints, "hints");
        QTEST(QLocale().monthName(5), "month");
        if (!QFile::exists(":/translations/qtbase_de.qm"))
            QSKIP("This Qt came without its translations");
        QTEST(QCoreApplication::translate("QPlatformTheme", "Cancel"), "cancel");
    }

    void everyTechniqueIsExplainedInEveryLanguage()
    {
        // A placeholder left over, a gap, or a preposition that should have merged with its article.
        const QRegularExpression broken(R"(%|  |。 | [,.]|\b(de|à) les? |\b(de|a) el )");
        QSet<QString> english;
        for (const Technique technique : everyTechnique)
            for (const QString& text : hintTexts(technique))
                english << text;
        for (const QString& code : languages()) {
            installLanguage(code);
            QSet<QString> names;
            for (const Technique technique : everyTechnique) {
                names << TechniqueText::name(technique);
                for (const QString& text : hintTexts(technique)) {
                    QVERIFY2(!text.contains(broken), qUtf8Printable(text));
                    QVERIFY2(english.contains(text) == (code == "en"), qUtf8Printable(text));
                }
            }
            QCOMPARE(names.size(), std::ssize(everyTechnique));
        }
    }

    void levelsAndTintsAreNamed()
    {
        QStringList names;
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme})
            names << Words::level(level);
        for (const Tint tint : {Tint::None, Tint::Yellow, Tint::Green, Tint::Blue, Tint::Violet})
            names << Words::tint(tint);
        QCOMPARE(names.join(u','), "Easy,Medium,Hard,Expert,Extreme,,Yellow,Green,Blue,Violet");
    }

    void aRefusalNamesItsCause()
    {
        const auto clashOf = [](int other) {
            QString cells(81, u'0');
            cells[0] = cells[other] = u'7';
            return Words::puzzleError(Puzzle::from(test::gridOf(cells)).error());
        };
        QCOMPARE(clashOf(8), "The givens clash: two 7s in row 1.");
        QCOMPARE(clashOf(72), "The givens clash: two 7s in column 1.");
        QCOMPARE(clashOf(10), "The givens clash: two 7s in box 1.");
        QCOMPARE(Words::puzzleError(TooFewClues{1}), "The grid has 1 clue; no puzzle has fewer than 17.");
        QCOMPARE(Words::puzzleError(TooFewClues{16}), "The grid has 16 clues; no puzzle has fewer than 17.");
        QCOMPARE(Words::puzzleError(NoSolution{}), "The grid has no solution.");
        QCOMPARE(Words::puzzleError(SeveralSolutions{}), "The grid has more than one solution.");
    }

    void aClockShowsWholeSeconds()
    {
        QCOMPARE(Words::clock(999ms), "0:00");
        QCOMPARE(Words::clock(4min + 7s), "4:07");
        QCOMPARE(Words::clock(1h - 1ms), "59:59");
        QCOMPARE(Words::clock(1h + 4min + 7s), "1:04:07");
        QCOMPARE(Words::clock(100h), "100:00:00");
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "language_test.moc"
