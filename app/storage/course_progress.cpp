#include "app/storage/course_progress.h"

#include "net/codec/json.h"

#include <algorithm>

namespace ninegrid {
namespace {

constexpr int mostSolved = 1'000'000;

std::optional<QMap<QString, int>> readLessons(const QJsonObject& content)
{
    return wire::tryReading(content, [](const wire::Json& json) {
        QMap<QString, int> counts;
        for (const wire::Json& lesson : json["lessons"].list(0, 500))
            counts[lesson["technique"].text(64)] = lesson["solved"].number(0, mostSolved);
        return counts;
    });
}

DocumentFormat courseFormat()
{
    return {.name = "ninegrid-course",
            .version = 1,
            .sizeLimit = 1 << 16,
            .isSound = [](const QJsonObject& content) { return readLessons(content).has_value(); }};
}

QString storedId(Lesson lesson)
{
    return QString::fromUtf8(QByteArrayView(lessonId(lesson)));
}

} // namespace

CourseProgress::CourseProgress(const QString& folder, Disk& disk)
    : m_disk(disk), m_document(folder + "/course.json", courseFormat(), disk)
{
}

CourseProgress::~CourseProgress()
{
    m_disk.retire(this);
}

int CourseProgress::solved(Lesson lesson) const
{
    if (!m_written)
        m_written = readLessons(m_document.load().value_or(QJsonObject())).value_or(Counts());
    return m_written->value(storedId(lesson)) + m_unwritten.value(storedId(lesson));
}

Lesson CourseProgress::nextLesson() const
{
    for (const Lesson lesson : classicCourse())
        if (!isDone(lesson) && !(std::holds_alternative<Basics>(lesson) && isDone(*taughtNext(lesson))))
            return lesson;
    return classicCourse().front();
}

void CourseProgress::countSolved(Lesson lesson)
{
    ++m_unwritten[storedId(lesson)];
    m_disk.save(this, [this] { return write(); });
}

bool CourseProgress::write()
{
    Counts counts;
    const bool written = m_document.update([&](QJsonObject& content) {
        counts = readLessons(content).value_or(Counts());
        for (const auto& [id, added] : m_unwritten.asKeyValueRange())
            counts[id] = std::min(counts[id] + added, mostSolved);
        QJsonArray lessons;
        for (const auto& [id, count] : counts.asKeyValueRange())
            lessons.append(QJsonObject{{"technique", id}, {"solved", count}});
        content["lessons"] = lessons;
    });
    if (written) {
        m_written = counts;
        m_unwritten.clear();
    }
    return written;
}

} // namespace ninegrid
