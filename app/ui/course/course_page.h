#pragma once

#include "app/explain/lessons.h"
#include "app/ui/widgets/page.h"

class QBoxLayout;
class QComboBox;
class QListWidget;
class QScrollArea;

namespace ninegrid {

class BoardWidget;
class Button;
class CourseProgress;

/// The course: its lessons by level, the chosen one a page at a time beside the real board, and the way to
/// its exercises.
class CoursePage : public Page {
    Q_OBJECT

public:
    /// The progress ticks off the lessons that are done.
    explicit CoursePage(const CourseProgress& progress);

    /// Turns to the start of the lesson.
    void teach(Lesson lesson);

signals:
    void exercisesRequested(ninegrid::Lesson lesson);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void listLessons();
    void markLessons();
    QWidget* makeArticle();
    QBoxLayout* makeSide();
    void turnTo(std::size_t page);
    QString wordsOnShow() const;

    const CourseProgress& m_progress;
    Lesson m_lesson;
    std::vector<LessonPage> m_pages;
    std::size_t m_page = 0;
    bool m_shownBefore = false;
    /// What stands in each row of the list. A level's heading has no lesson.
    std::vector<std::optional<Lesson>> m_rows;

    // A wide window has the list, and a narrow one the drop-down.
    QListWidget* m_list;
    QComboBox* m_dropDown;
    QBoxLayout* m_content;
    QBoxLayout* m_buttons;
    BoardWidget* m_board;
    QScrollArea* m_article = nullptr;
    QLabel* m_name;
    QLabel* m_part;
    QLabel* m_pageCount;
    QLabel* m_explanation;
    QLabel* m_legend;
    Button* m_previous;
    Button* m_next;
    Button* m_exercises;
};

} // namespace ninegrid
