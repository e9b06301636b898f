#include "app/render/theme.h"
#include "app/ui/play/progress_strip.h"
#include "app/ui/race/result/podium.h"
#include "tests/support/text_recorder.h"

#include <QTest>

#include <algorithm>

using namespace ninegrid;
using namespace ninegrid::test;

namespace {

/// The longest unbroken run of pixels, in any of the columns, that differ from the ground.
int tallestMark(const QImage& picture, const QRect& area)
{
    int tallest = 0;
    for (int x = area.left(); x <= area.right(); ++x)
        for (int y = area.top(), run = 0; y <= area.bottom(); ++y) {
            run = picture.pixelColor(x, y) == Theme::current().patternTint ? 0 : run + 1;
            tallest = std::max(tallest, run);
        }
    return tallest;
}

} // namespace

class RaceDrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishTimeIsWholeBesideALongName_data()
    {
        QTest::addColumn<int>("width");
        for (const int width : {340, 400, 464, 900})
            QTest::addRow("%d wide", width) << width;
    }

    void aFinishTimeIsWholeBesideALongName()
    {
        QFETCH(int, width);
        ProgressStrip strip;
        strip.present({{.name = "Grandma Rosalind",
                        .written = 45,
                        .blanks = 45,
                        .state = "Finished 12:34",
                        .finished = true},
                       {.name = "Kim", .colour = 1, .written = 9, .blanks = 45}});
        strip.resize(width, 48);
        TextRecorder screen;
        strip.render(&screen);
        QVERIFY2(screen.text().contains("Finished12:34"), qPrintable(screen.text()));
    }

    void confettiDoesNotPileUpInALine_data()
    {
        QTest::addColumn<int>("seats");
        for (int seats = fewestSeats; seats <= mostSeats; ++seats)
            QTest::addRow("%d seats", seats) << seats;
    }

    void confettiDoesNotPileUpInALine()
    {
        QFETCH(int, seats);
        std::vector<Score> scores;
        scores.reserve(seats);
        for (int seat = 0; seat < seats; ++seat)
            scores.push_back({.name = "Kim", .rank = seat + 1, .colour = seat});
        Podium podium(scores, "Alex", Podium::Motion::Less);
        // From here on, even four steps leave the strip at the edge free.
        for (int width = 604; width <= 700; width += 6) {
            podium.resize(width, 250);
            const int tallest = tallestMark(podium.grab().toImage(), QRect(6, 60, 14, 180));
            QVERIFY2(tallest <= 36, qPrintable(QString("%1 high at %2 wide").arg(tallest).arg(width)));
        }
    }
};

QTEST_MAIN(RaceDrawingsTest)
#include "race_drawings_test.moc"
