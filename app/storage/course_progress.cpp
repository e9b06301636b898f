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
    : m_document(folder + "/course.json", courseFormat(), disk)
{
}

int CourseProgress::solved(Lesson lesson) const
{
    if (!m_counts)
        m_counts = readLessons(m_document.content()).value_or(Counts());
    return m_counts->value(storedId(lesson));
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
    m_document.edit([solved = storedId(lesson)](QJsonObject& content) {
        Counts counts = readLessons(content).value_or(Counts());
        counts[solved] = std::min(counts[solved] + 1, mostSolved);
        QJsonArray lessons;
        for (const auto& [id, count] : counts.asKeyValueRange())
            lessons.append(QJsonObject{{"technique", id}, {"solved", count}});
        content["lessons"] = lessons;
    });
    m_counts.reset();
}

} // namespace ninegrid
