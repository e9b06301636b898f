#include "app/render/text_fit.h"

#include <QFontMetrics>
#include <QTest>

using namespace ninegrid;

class TextFitTest : public QObject {
    Q_OBJECT

private slots:
    void aTextThatIsShrunkToFitIsNeverCut()
    {
        const QString name = "Grandma Rosalind";
        QFont large;
        large.setPixelSize(24);
        for (int room = 80; room < 240; ++room)
            QCOMPARE(QFontMetrics(shrunkToFit(large, name, room, 4)).elidedText(name, Qt::ElideRight, room),
                     name);
    }
};

QTEST_MAIN(TextFitTest)
#include "text_fit_test.moc"
