import { launch } from './app/launch.tsx';
import './screens/styles/theme.css';
import './screens/styles/menus.css';
import './screens/styles/play.css';

// In a browser that is too old, the page has put one plain line in its place.
const container = document.getElementById('app');
if (container) void launch(container);
