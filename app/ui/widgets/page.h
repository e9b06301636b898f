#pragma once

#include <QWidget>

class QBoxLayout;
class QHBoxLayout;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace ninegrid {

class Notice;

/// Scrolls the content up and down when it is too high, by a finger too. The name is for screen readers.
QScrollArea* makeScrolling(QWidget* content, const QString& name);
/// Scrolls to a widget that has just been shown or changed, once it has taken its room.
void scrollIntoView(QWidget* widget);

/// A page of the window: Back and a title, a notice and a body, in the frame that all pages share. Give its
/// layouts their margins and spacing for a zoom of 1, and the page keeps them in step. Back and Escape ask to
/// leave. The window focuses a page when it turns to it, so set a focus proxy.
class Page : public QWidget {
    Q_OBJECT

public:
    /// A Scrolling body scrolls when the window is too low for it; a Filling one takes all the height.
    /// Those two are equally wide, and WholeWindow takes all the width too.
    enum class Body { Scrolling, Filling, WholeWindow };

    explicit Page(const QString& title, Body kind = Body::Scrolling);

    void setTitle(const QString& title);
    /// At the right of the title, for whoever turns the pages.
    void addToHeader(QWidget* widget);
    Notice* notice() const { return m_notice; }

signals:
    void backRequested();

protected:
    /// Widgets added here stand to the right of the title.
    QHBoxLayout* header() const { return m_header; }
    QVBoxLayout* body() const { return m_body; }
    /// Stays in view under a scrolling body.
    QHBoxLayout* footer() const { return m_footer; }

    struct Columns {
        QVBoxLayout* first;
        QVBoxLayout* second;
    };
    /// Adds them to the body, once: side by side on a wide page, and else one above the other.
    Columns addColumns();
    /// Inside the margins.
    QSize room() const;
    /// Whether the frame has room for columns.
    bool isWide() const;

    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    /// Also called when the zoom changes.
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QMargins margins() const;

    Body m_kind;
    QLabel* m_title;
    Notice* m_notice;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    QHBoxLayout* m_footer;
    QBoxLayout* m_columns = nullptr;
    QScrollArea* m_scroll = nullptr;
};

} // namespace ninegrid
