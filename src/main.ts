import { launch } from './app/launch.tsx';
import './screens/styles/theme.css';
import './screens/styles/menus.css';
import './screens/styles/play.css';

void launch(document.getElementById('app')!);
