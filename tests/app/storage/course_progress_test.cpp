#include "app/storage/course_progress.h"
#include "tests/app/storage/disk_faults.h"
#include "tests/support/corpus.h"

#include <QTemporaryDir>

using namespace ninegrid;
using namespace ninegrid::test;

class CourseProgressTest : public QObject {
    Q_OBJECT

private slots:
    void version1IsReadWhenAskedForAndAddedTo()
    {
        const QTemporaryDir folder;
        Disk disk;
        CourseProgress progress(folder.path(), disk);
        putFile(folder.filePath("course.json"), fileBytes(fixturePath("storage/course-1.json")));
        QCOMPARE(progress.solved(Technique::XWing), 12);
        QVERIFY(progress.nextLesson() == Lesson(Technique::HiddenSingle));

        progress.countSolved(Technique::HiddenSingle);
        QVERIFY(CourseProgress(folder.path(), disk).nextLesson() == Lesson(Technique::NakedSingle));
        QVERIFY(fileBytes(folder.filePath("course.json")).contains("of-a-later-release"));
    }

    void runningCopiesAddUp()
    {
        const QTemporaryDir folder;
        Disk disk;
        CourseProgress one(folder.path(), disk);
        CourseProgress other(folder.path(), disk);
        for (CourseProgress* copy : {&one, &other, &one}) {
            QVERIFY(!copy->isDone(Technique::Pointing));
            copy->countSolved(Technique::Pointing);
        }
        QVERIFY(one.isDone(Technique::Pointing));
    }

    void aDamagedFileIsSetAside()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("course.json"),
                R"({"format":"ninegrid-course","version":1,"lessons":[{"technique":"x-wing","solved":-1}]})");
        Disk disk;
        QCOMPARE(CourseProgress(folder.path(), disk).solved(Technique::XWing), 0);
        QVERIFY(QFile::exists(folder.filePath("course.json.damaged-1")));
    }
};

QTEST_GUILESS_MAIN(CourseProgressTest)
#include "course_progress_test.moc"
