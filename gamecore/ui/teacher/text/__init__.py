"""Every sentence of the teacher’s pages and of the printed sheets."""
