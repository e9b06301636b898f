#pragma once

#include <QTimer>

class QWidget;

namespace ninegrid {

/// Tells when a page comes into view and goes out of it, and why.
class WindowWatch : public QObject {
    Q_OBJECT

public:
    explicit WindowWatch(QWidget* page);

    bool isSeen() const { return m_seen; }
    /// Call now and then while it matters. Wayland tells a window that it is hidden only when it draws.
    void probe();

signals:
    /// The page is the current one, in a window that is on the screen.
    void seenChanged(bool seen);
    /// The window was minimised, blocked by a dialog or out of sight for two seconds while it showed the
    /// page.
    void windowGone();
    void focusLost();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void look();
    void setOnScreen(bool onScreen);

    QWidget* m_page;
    QTimer m_outOfSight;
    bool m_onScreen = false;
    bool m_seen = false;
};

} // namespace ninegrid
